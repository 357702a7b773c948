// All state is in atomics. Threads that race can repeat a test or publish a slightly old plan, but
// a kernel runs only when its own bit says that it passed.
#include "kernels/runtime/runtime.h"

#include <algorithm>
#include <bit>

#include "kernels/runtime/invoke.h"
#include "kernels/runtime/self_test.h"

namespace limbslice {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
// A batch must win by 1 part in this many, to pay for queueing.
constexpr uint64_t kBatchMargin = 16;
constexpr uint8_t kNone = 0xff;

// A Plan with candidate numbers. Never all zero, as break_even is not.
struct PackedPlan {
  uint8_t single = kNone;
  uint8_t batch = kNone;
  uint8_t break_even = 1;
  uint8_t unused = 0;
};

}  // namespace

// The choice of kernels for one operation.
class Runtime::Chooser {
 public:
  Chooser(Runtime& runtime, OperationId operation)
      : forced_(runtime.forced_),
        operation_(operation),
        choice_(runtime.choices_[index_of(operation)]),
        passed_((runtime.shared_passed_ ? *runtime.shared_passed_
                                        : runtime.own_passed_)[index_of(operation)]) {
    if (choice_.packed_plan.load(std::memory_order_acquire) != 0) return;
    list_candidates(runtime.catalogue_.empty() ? built_in_kernels() : runtime.catalogue_);
    replan();
  }

  [[nodiscard]] size_t scratch_blocks() const { return choice_.scratch_blocks.load(kRelaxed); }

  [[nodiscard]] Plan plan() const {
    const PackedPlan packed = current();
    const Kernel* batch = candidate(packed.batch);
    return {candidate(packed.single), batch, batch != nullptr ? batch->lanes : uint8_t{1},
            packed.break_even};
  }

  void run(std::span<void* const> requests, Scratch scratch, RunReport& report) {
    const bool has_room = scratch.size() >= scratch_blocks();
    while (has_room && !requests.empty()) {
      const auto [number, count] = next_share(std::min(requests.size(), kMaxRun));
      if (number == kNone) break;
      if (!is_sound(number, scratch, report)) continue;
      const Kernel& kernel = *candidate(number);
      invoke(kernel, requests.first(count), scratch);
      if (kernel.lanes > 1) {
        report.batches += (count + kernel.lanes - 1) / kernel.lanes;
        report.batched += count;
      }
      requests = requests.subspan(count);
    }
    for (void* unserved : requests) info_of(operation_).fail(unserved);
  }

 private:
  struct Share {
    uint8_t number;
    size_t count;
  };

  // Threads that race here all store the same values.
  void list_candidates(Catalogue catalogue) {
    size_t count = 0;
    size_t blocks = 0;
    for (const Kernel* kernel : KernelsFor(operation_, catalogue)) {
      if (!is_forced(*kernel) && !is_supported(*kernel->instruction_set)) continue;
      choice_.candidates[count++].store(kernel, kRelaxed);
      blocks = std::max(blocks, self_test_blocks(*kernel));
    }
    choice_.scratch_blocks.store(blocks, kRelaxed);
  }

  // Null for kNone, and for any number past the last candidate.
  [[nodiscard]] const Kernel* candidate(size_t number) const {
    return number < choice_.candidates.size() ? choice_.candidates[number].load(kRelaxed) : nullptr;
  }

  [[nodiscard]] bool is_forced(const Kernel& kernel) const {
    return kernel.instruction_set == forced_;
  }

  // One bit for each kernel that may be used: the forced ones while there are any.
  [[nodiscard]] uint32_t eligible() const {
    const uint32_t failed = choice_.failed.load(kRelaxed);
    uint32_t all = 0;
    uint32_t forced = 0;
    for (size_t number = 0; candidate(number) != nullptr; number++) {
      if ((failed >> number & 1) != 0) continue;
      all |= 1U << number;
      if (is_forced(*candidate(number))) forced |= 1U << number;
    }
    return forced != 0 ? forced : all;
  }

  [[nodiscard]] uint64_t cost(uint8_t number) const {
    return cost_on(*candidate(number), cpu_features());
  }

  void replan() {
    PackedPlan plan;
    const auto lanes = [&](uint8_t number) { return candidate(number)->lanes; };
    for (uint32_t left = eligible(); left != 0; left &= left - 1) {
      const auto number = static_cast<uint8_t>(std::countr_zero(left));
      uint8_t& best = lanes(number) == 1 ? plan.single : plan.batch;
      if (best == kNone || cost(number) * lanes(best) < cost(best) * lanes(number)) {
        best = number;
      }
    }
    if (plan.single == kNone) {
      plan.single = plan.batch;
    } else if (plan.batch != kNone) {
      const uint64_t vector = cost(plan.batch);
      const uint64_t count = (vector + vector / kBatchMargin) / cost(plan.single) + 1;
      if (count <= lanes(plan.batch) || is_forced(*candidate(plan.batch))) {
        plan.break_even = static_cast<uint8_t>(std::min<uint64_t>(count, lanes(plan.batch)));
      } else {
        plan.batch = kNone;
      }
    }
    choice_.packed_plan.store(std::bit_cast<uint32_t>(plan), std::memory_order_release);
  }

  [[nodiscard]] PackedPlan current() const {
    return std::bit_cast<PackedPlan>(choice_.packed_plan.load(kRelaxed));
  }

  // Which kernel takes the next requests, and how many.
  [[nodiscard]] Share next_share(size_t count) const {
    const PackedPlan plan = current();
    if (plan.batch == kNone || count < plan.break_even) return {plan.single, count};
    const size_t leftover = count % candidate(plan.batch)->lanes;
    return {plan.batch, leftover < plan.break_even ? count - leftover : count};
  }

  // Tests a kernel on its first use, and plans without it if it fails.
  bool is_sound(uint8_t number, Scratch scratch, RunReport& report) {
    const uint32_t bit = 1U << number;
    if ((choice_.failed.load(kRelaxed) & bit) == 0) {
      if ((passed_.load(kRelaxed) & bit) != 0) return true;
      if (passes_self_test(*candidate(number), scratch)) {
        passed_.fetch_or(bit, kRelaxed);
        return true;
      }
      if ((choice_.failed.fetch_or(bit, kRelaxed) & bit) == 0) report.self_test_failures++;
    }
    replan();
    return false;
  }

  const InstructionSet* forced_;
  OperationId operation_;
  Choice& choice_;
  std::atomic<uint32_t>& passed_;
};

size_t Runtime::scratch_blocks(OperationId operation) {
  return Chooser(*this, operation).scratch_blocks();
}

size_t Runtime::largest_scratch_blocks() {
  size_t largest = 0;
  for (const OperationId id : kOperationIds) largest = std::max(largest, scratch_blocks(id));
  return largest;
}

RunReport Runtime::run(OperationId operation, std::span<void* const> requests, Scratch scratch) {
  RunReport report;
  Chooser(*this, operation).run(requests, scratch, report);
  return report;
}

RunReport Runtime::run_array(OperationId operation, void* requests, size_t count, Scratch scratch) {
  Chooser chooser(*this, operation);
  const size_t size = info_of(operation).request_size;
  RunReport report;
  for (size_t first = 0; first < count; first += kMaxRun) {
    void* pointers[kMaxRun];
    const size_t taken = std::min(count - first, kMaxRun);
    for (size_t i = 0; i < taken; i++) {
      pointers[i] = static_cast<std::byte*>(requests) + (first + i) * size;
    }
    chooser.run({pointers, taken}, scratch, report);
  }
  return report;
}

Plan Runtime::plan(OperationId operation) { return Chooser(*this, operation).plan(); }

}  // namespace limbslice
