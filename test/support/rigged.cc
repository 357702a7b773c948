#include "test/support/rigged.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>

namespace limbslice::test {
namespace {

constexpr InstructionSet kRigged = {"rigged", 0};

template <size_t kOperation>
void run_rigged(std::span<void* const> requests, Scratch scratch) {
  if (RiggedKernels::on_run) RiggedKernels::on_run(requests.size());
  (*portable_kernels())[kOperation].run(requests, scratch);
  if (!RiggedKernels::on_served) return;
  for (const void* request : requests) RiggedKernels::on_served(OperationId{kOperation}, request);
}

constexpr auto kRiggedRuns = []<size_t... kOperations>(std::index_sequence<kOperations...>) {
  return std::array{run_rigged<kOperations>...};
}(std::make_index_sequence<kOperationCount>());

}  // namespace

Provider& internals(const Library& library) {
  return provider_of(OSSL_PROVIDER_get0_provider_ctx(library.provider()));
}

const KernelList* portable_kernels() {
  static const auto kernels = [] {
    std::array<Kernel, kOperationCount> all{};
    for (const OperationId id : kOperationIds) {
      // RSA has no portable kernel, so it takes the best of this CPU's, or one that fails.
      const Kernel none = {id, &kPortable, 1, 100, 0, [](std::span<void* const>, Scratch) {}};
      const Kernel* kernel = Runtime(&kPortable).plan(id).single;
      all.at(index_of(id)) = kernel != nullptr ? *kernel : none;
    }
    return all;
  }();
  static const KernelList list = kernels;
  return &list;
}

RiggedKernels::RiggedKernels(uint8_t lanes, uint32_t cost) {
  for (const Kernel& portable : *portable_kernels()) {
    kernels_.push_back({portable.operation, &kRigged, lanes, cost, portable.scratch_blocks,
                        kRiggedRuns.at(index_of(portable.operation))});
  }
  list_ = kernels_;
}

void RiggedKernels::break_kernels() {
  for (Kernel& kernel : kernels_) kernel.run = [](std::span<void* const>, Scratch) {};
}

void use_kernels(const Library& library, const std::vector<const KernelList*>& candidates) {
  Provider& provider = internals(library);
  std::construct_at(&provider.runtime, nullptr, candidates);
  provider.runtime.keep_self_tests_in(*provider.passed_kernels);
  provider.threads = nullptr;  // the state made at load has scratch for other kernels
}

Library with_lanes(uint8_t lanes, const SettingValues& settings) {
  struct Lineup {
    RiggedKernels kernels;
    std::vector<const KernelList*> candidates = {kernels.get()};
    explicit Lineup(uint8_t count) : kernels(count) {}
  };
  static const std::deque<Lineup> lineups = [] {
    std::deque<Lineup> all;
    for (uint8_t count = 1; count <= kMaxLanes; count++) all.emplace_back(count);
    return all;
  }();
  SettingValues offering_all = always_pausing(settings);
  offering_all.emplace("kernel", "portable");
  Library library = Library::ours(offering_all);
  use_kernels(library, lineups.at(lanes - 1).candidates);
  return library;
}

}  // namespace limbslice::test
