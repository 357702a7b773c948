// All state is in relaxed atomics. Threads that race can repeat a test or publish a slightly old
// plan, but a kernel runs only when its own bit says that it passed.
#include <algorithm>
#include <bit>

#include "kernels/backend.h"
#include "kernels/dispatch/invoke.h"
#include "kernels/dispatch/trial.h"

namespace limbslice {
namespace {

constexpr auto kRelaxed = std::memory_order_relaxed;
// Kernels are timed once in this many requests for an operation: a quiet process never pays, and a
// busy one pays less than it gains.
constexpr uint32_t kRequestsPerRound = 256;
// After these, rounds come each time the count of requests doubles, until kLastRound. Each kernel's
// best time counts, so a choice made while a neighbour shared the core is put right later.
constexpr uint32_t kEarlyRounds = 8;
constexpr uint32_t kLastRound = 1 << 20;
// A batch must win by 1 part in this many, to pay for queueing.
constexpr uint64_t kBatchMargin = 16;
constexpr uint8_t kNone = 0xff;

// A Plan with candidate numbers. Never all zero, as break_even is not.
struct PackedPlan {
  uint8_t single = kNone;
  uint8_t batch = kNone;
  uint8_t break_even = 1;
  bool measured = false;
};

}  // namespace

// The choice of kernels for one operation.
class Chooser {
 public:
  Chooser(Dispatcher& dispatcher, Operation operation)
      : dispatcher_(dispatcher),
        operation_(operation),
        choice_(dispatcher.choices_[static_cast<size_t>(operation)]) {}

  Plan plan() {
    const PackedPlan packed = current();
    Plan plan = {nullptr, nullptr, 1, packed.break_even, packed.measured};
    if (packed.single != kNone) plan.single = candidate(packed.single).backend;
    if (packed.batch != kNone) {
      plan.batch = candidate(packed.batch).backend;
      plan.lanes = candidate(packed.batch).kernel->lanes;
    }
    return plan;
  }

  RunReport run(std::byte* requests, size_t count, Scratch& scratch) {
    const size_t size = request_size(operation_);
    if (round_is_due(count)) time_kernels(scratch);
    while (count > 0) {
      const auto [number, share] = next_share(std::min(count, kMaxRun));
      if (number == kNone) {
        for (size_t i = 0; i < count; i++) fail_request(operation_, requests + i * size);
        break;
      }
      if (!is_sound(number, scratch)) continue;
      const Kernel& kernel = *candidate(number).kernel;
      invoke(kernel, requests, share, scratch);
      if (kernel.lanes > 1) {
        report_.batches += (share + kernel.lanes - 1) / kernel.lanes;
        report_.batched += share;
      }
      requests += share * size;
      count -= share;
    }
    return report_;
  }

  RunReport measure(Scratch& scratch) {
    for (uint32_t round = 0; round < kEarlyRounds; round++) time_kernels(scratch);
    return report_;
  }

 private:
  struct Candidate {
    const Backend* backend = nullptr;
    const Kernel* kernel = nullptr;
  };

  struct Share {
    uint8_t number;
    size_t count;
  };

  // Back end i offers candidate 2i for one request, and 2i + 1 for several.
  [[nodiscard]] Candidate candidate(size_t number) const {
    const auto all = dispatcher_.candidates_.empty() ? backends() : dispatcher_.candidates_;
    if (number / 2 >= all.size()) return {};
    const Backend* backend = all[number / 2];
    if (backend != dispatcher_.forced_ && !is_supported(*backend)) return {};
    for (const Kernel& kernel : backend->kernels) {
      if (kernel.operation == operation_ && (kernel.lanes > 1) == (number % 2 == 1)) {
        return {backend, &kernel};
      }
    }
    return {};
  }

  // One bit for each kernel that may be used: the forced back end's while it has any.
  [[nodiscard]] uint32_t eligible() const {
    const uint32_t failed = choice_.failed.load(kRelaxed);
    uint32_t all = 0;
    uint32_t forced = 0;
    for (size_t number = 0; number < Dispatcher::kMaxCandidates; number++) {
      const Backend* backend = candidate(number).backend;
      if (backend == nullptr || (failed >> number & 1) != 0) continue;
      all |= 1U << number;
      if (backend == dispatcher_.forced_) forced |= 1U << number;
    }
    return forced != 0 ? forced : all;
  }

  // The time of a vector: measured, or else the back end's guess.
  [[nodiscard]] uint64_t cost(uint8_t number, bool measured) const {
    const auto [backend, kernel] = candidate(number);
    const uint32_t timed = choice_.best_nanoseconds[number].load(kRelaxed);
    if (measured) return timed != 0 ? timed : UINT32_MAX;
    return backend->assumed_cost != kOnlyIfMeasured ? backend->assumed_cost : UINT32_MAX;
  }

  PackedPlan replan(bool measured) {
    PackedPlan plan = {.measured = measured};
    const auto lanes = [&](uint8_t number) { return candidate(number).kernel->lanes; };
    for (uint32_t left = eligible(); left != 0; left &= left - 1) {
      const auto number = static_cast<uint8_t>(std::countr_zero(left));
      uint8_t& best = number % 2 == 0 ? plan.single : plan.batch;
      if (best == kNone ||
          cost(number, measured) * lanes(best) < cost(best, measured) * lanes(number)) {
        best = number;
      }
    }
    if (plan.single == kNone) {
      plan.single = plan.batch;
    } else if (plan.batch != kNone) {
      const uint64_t vector = cost(plan.batch, measured);
      const uint64_t count = (vector + vector / kBatchMargin) / cost(plan.single, measured) + 1;
      const bool forced = candidate(plan.batch).backend == dispatcher_.forced_;
      if (count <= lanes(plan.batch) || forced) {
        plan.break_even = static_cast<uint8_t>(std::min<uint64_t>(count, lanes(plan.batch)));
      } else {
        plan.batch = kNone;
      }
    }
    choice_.packed_plan.store(std::bit_cast<uint32_t>(plan), kRelaxed);
    return plan;
  }

  PackedPlan current() {
    const uint32_t packed = choice_.packed_plan.load(kRelaxed);
    return packed != 0 ? std::bit_cast<PackedPlan>(packed) : replan(false);
  }

  // Which kernel takes the next requests, and how many.
  Share next_share(size_t count) {
    const PackedPlan plan = current();
    if (plan.batch == kNone || count < plan.break_even) return {plan.single, count};
    const size_t leftover = count % candidate(plan.batch).kernel->lanes;
    return {plan.batch, leftover < plan.break_even ? count - leftover : count};
  }

  // Tests a kernel on its first use, and plans without it if it fails.
  bool is_sound(uint8_t number, Scratch& scratch) {
    const uint32_t bit = 1U << number;
    if ((choice_.failed.load(kRelaxed) & bit) == 0) {
      if ((choice_.passed.load(kRelaxed) & bit) != 0) return true;
      if (passes_self_test(*candidate(number).kernel, scratch)) {
        choice_.passed.fetch_or(bit, kRelaxed);
        return true;
      }
      if ((choice_.failed.fetch_or(bit, kRelaxed) & bit) == 0) report_.self_test_failures++;
    }
    replan(current().measured);
    return false;
  }

  bool round_is_due(size_t count) {
    if (choice_.requests_seen.load(kRelaxed) >= kLastRound) return false;
    const auto added = static_cast<uint32_t>(std::min<size_t>(count, kRequestsPerRound));
    const uint32_t before = choice_.requests_seen.fetch_add(added, kRelaxed);
    const uint32_t interval =
        before < kEarlyRounds * kRequestsPerRound ? kRequestsPerRound : std::bit_floor(before);
    return before % interval + added >= interval;
  }

  // One after another, so that all of them meet the same load on a shared core.
  void time_kernels(Scratch& scratch) {
    const uint32_t all = eligible();
    for (uint32_t left = std::has_single_bit(all) ? 0 : all; left != 0; left &= left - 1) {
      const auto number = static_cast<uint8_t>(std::countr_zero(left));
      if (!is_sound(number, scratch)) continue;
      const uint32_t time = time_one_vector(*candidate(number).kernel, scratch);
      const uint32_t best = choice_.best_nanoseconds[number].load(kRelaxed);
      if (best == 0 || time < best) choice_.best_nanoseconds[number].store(time, kRelaxed);
    }
    replan(true);
  }

  Dispatcher& dispatcher_;
  Operation operation_;
  Dispatcher::Choice& choice_;
  RunReport report_;
};

RunReport Dispatcher::run(Operation operation, void* requests, size_t count, Scratch& scratch) {
  return Chooser(*this, operation).run(static_cast<std::byte*>(requests), count, scratch);
}

Plan Dispatcher::plan(Operation operation) { return Chooser(*this, operation).plan(); }

RunReport Dispatcher::measure(Operation operation, Scratch& scratch) {
  return Chooser(*this, operation).measure(scratch);
}

}  // namespace limbslice
