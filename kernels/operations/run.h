// What every operation does around its curve arithmetic.
#pragma once

#include <new>

#include "kernels/isa/lanes.h"
#include "kernels/kernel.h"
#include "kernels/operations.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {

// The projective results of a run, waiting for their shared inversion.
struct Results {
  U256 x[kMaxRun], y[kMaxRun], z[kMaxRun];
};

static_assert(kMaxRun <= kMaxDivisions && kMaxRun % kMaxLanes == 0);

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

LIMBSLICE_INLINE limbslice_status select(uint64_t mask, limbslice_status if_set,
                                         limbslice_status if_clear) {
  return static_cast<limbslice_status>(if_clear ^ (mask & (if_set ^ if_clear)));
}

// A Body is the working memory of a run, with Op, kRequests and run(requests).
template <class Body>
void run_body(std::span<void* const> requests, Scratch scratch) {
  static_assert(alignof(Body) <= alignof(ScratchBlock));
  Body* body = new (scratch.data()) Body;
  body->run({requests.data(), requests.size()});
}

template <class Body>
consteval Kernel kernel_of(const InstructionSet& set, uint32_t cost) {
  return {kIdOf<typename Body::Op>, &set,          Body::kRequests, cost,
          blocks_for(sizeof(Body)), run_body<Body>};
}

}  // namespace
}  // namespace limbslice
