// Turns the structs that do an operation's work into a unit's list of kernels.
#pragma once

#include <array>
#include <new>

#include "kernels/compiler.h"
#include "kernels/kernel.h"
#include "kernels/operations.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

// The requests of one run, with their type.
template <class Request>
struct Requests {
  void* const* pointers;
  size_t count;

  LIMBSLICE_INLINE Request& operator[](size_t i) const {
    return *static_cast<Request*>(pointers[i]);
  }

  // The request for a lane of the vector that starts at `first`. Spare lanes repeat the last one.
  template <int kRequests>
  [[nodiscard]] LIMBSLICE_INLINE Request& in_lane(size_t first, int lane) const {
    const size_t index = first + lane % kRequests;
    return (*this)[index < count ? index : count - 1];
  }
};

namespace {

// A kernel's code and its working memory. The object lives in scratch, uninitialised, for one run.
template <class Body>
concept KernelBody =
    Operation<typename Body::Op> && alignof(Body) <= alignof(ScratchBlock) &&
    Body::kRequests <= kMaxLanes &&
    requires(Body body, Requests<typename Body::Op::Request> requests) { body.run(requests); };

template <KernelBody Body>
void run_body(std::span<void* const> requests, Scratch scratch) {
  Body* body = new (scratch.data()) Body;
  body->run({requests.data(), requests.size()});
}

template <KernelBody... Bodies>
consteval std::array<Kernel, sizeof...(Bodies)> make_kernels(const InstructionSet& set,
                                                             uint32_t cost) {
  return {Kernel{kIdOf<typename Bodies::Op>, &set, Bodies::kRequests, cost,
                 blocks_for(sizeof(Bodies)), run_body<Bodies>}...};
}

template <size_t... kSizes>
consteval auto join_kernels(const std::array<Kernel, kSizes>&... lists) {
  std::array<Kernel, (kSizes + ...)> all{};
  size_t count = 0;
  for (const KernelList list : {KernelList(lists)...}) {
    for (const Kernel& kernel : list) all[count++] = kernel;
  }
  return all;
}

}  // namespace
}  // namespace limbslice
