#include "tool/commands/kernel_timing.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <list>

#include "tool/support/clock.h"

namespace limbslice::tool {
namespace {

constexpr int kRounds = 7;

class Contender {
 public:
  Contender(OperationId operation, const InstructionSet* setting)
      : operation_(operation), runtime_(setting), best_{setting, HUGE_VAL, HUGE_VAL} {
    const OperationInfo& info = info_of(operation);
    requests_.resize(kTimedBatch * info.request_size);
    for (size_t i = 0; i < kTimedBatch; i++) {
      std::memcpy(&requests_[i * info.request_size], info.known_answer(0), info.request_size);
    }
  }

  void run_round(Scratch scratch) {
    best_.alone = std::min(best_.alone, time_in_calls_of(1, scratch));
    best_.batched = std::min(best_.batched, time_in_calls_of(kTimedBatch, scratch));
  }

  [[nodiscard]] KernelTime best() const { return best_; }

 private:
  double time_in_calls_of(size_t count, Scratch scratch) {
    const double start = seconds_on(CLOCK_MONOTONIC);
    for (size_t done = 0; done < kTimedBatch; done += count) {
      runtime_.run_array(operation_, requests_.data(), count, scratch);
    }
    return (seconds_on(CLOCK_MONOTONIC) - start) * 1e6 / kTimedBatch;
  }

  OperationId operation_;
  Runtime runtime_;
  KernelTime best_;
  std::vector<std::byte> requests_;
};

}  // namespace

// The rounds are interleaved, and each contender keeps its best: noise only ever adds time.
std::vector<KernelTime> time_kernels(OperationId operation, Scratch scratch) {
  std::list<Contender> contenders;
  contenders.emplace_back(operation, nullptr);
  const KernelsFor kernels(operation);
  for (const InstructionSet* set : kInstructionSets) {
    if (is_supported(*set) && std::ranges::count(kernels, set, &Kernel::instruction_set) != 0) {
      contenders.emplace_back(operation, set);
    }
  }
  for (int round = 0; round < kRounds; round++) {
    for (Contender& contender : contenders) contender.run_round(scratch);
  }
  std::vector<KernelTime> times;
  for (const Contender& contender : contenders) times.push_back(contender.best());
  return times;
}

}  // namespace limbslice::tool
