#include "test/hosts/rigged.h"

#include <algorithm>
#include <deque>
#include <memory>
#include <utility>

namespace limbslice::test {
namespace {

const Kernel& portable_kernel(Operation operation) {
  return *std::ranges::find(backends().front()->kernels, operation, &Kernel::operation);
}

template <size_t kOperation>
void run_rigged(void* requests, size_t count, Scratch& scratch) {
  if (RiggedBackend::on_run) RiggedBackend::on_run(count);
  portable_kernel(static_cast<Operation>(kOperation)).run(requests, count, scratch);
}

constexpr auto kRiggedRuns = []<size_t... kOperations>(std::index_sequence<kOperations...>) {
  return std::array{run_rigged<kOperations>...};
}(std::make_index_sequence<kOperationCount>());

}  // namespace

Provider& internals(const Library& library) {
  return provider_of(OSSL_PROVIDER_get0_provider_ctx(library.provider()));
}

RiggedBackend::RiggedBackend(uint8_t lanes, uint32_t assumed_cost) : backend_(*backends().front()) {
  for (size_t i = 0; i < kOperationCount; i++) {
    Kernel& kernel = kernels_.emplace_back(portable_kernel(static_cast<Operation>(i)));
    kernel.lanes = lanes;
    kernel.run = kRiggedRuns.at(i);
  }
  backend_.name = "rigged";
  backend_.kernels = kernels_;
  backend_.assumed_cost = assumed_cost;
}

void RiggedBackend::break_kernels() {
  for (Kernel& kernel : kernels_) kernel.run = [](void*, size_t, Scratch&) {};
}

void use_backends(const Library& library, const std::vector<const Backend*>& candidates) {
  std::construct_at(&internals(library).dispatcher, nullptr, candidates);
}

Library with_lanes(uint8_t lanes, const SettingValues& settings) {
  struct Lineup {
    RiggedBackend backend;
    std::vector<const Backend*> candidates = {backend.get()};
    explicit Lineup(uint8_t count) : backend(count) {}
  };
  static const std::deque<Lineup> lineups = [] {
    std::deque<Lineup> all;
    for (uint8_t count = 1; count <= kMaxLanes; count++) all.emplace_back(count);
    return all;
  }();
  Library library = Library::ours(settings);
  use_backends(library, lineups.at(lanes - 1).candidates);
  return library;
}

}  // namespace limbslice::test
