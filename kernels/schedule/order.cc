// List scheduling. A core's vector scheduler sees only a few dozen instructions, far fewer than one
// field product, so the tail of one product has to be interleaved with the start of the next.
#include "kernels/schedule/order.h"

#include <algorithm>
#include <list>

namespace limbslice::schedule {
namespace {

// A value used this long after it is made can wait in memory, and so counts for no register.
constexpr int kLongLife = 70;
// Registers for short-lived values. The rest hold operands that are used again and again.
constexpr int kWorkingRegisters = 12;
constexpr int kLookAhead = 30;

enum Unit { kMultiplier, kAdder, kAnyUnit };
constexpr int kIssueWidth = 4;
constexpr int kUnitWidth[] = {2, 2, kIssueWidth};

struct Timing {
  Unit unit;
  int latency;
};

// Zen 3's figures; other cores are close enough.
Timing timing(Op op) {
  switch (op) {
    case Op::multiply_add:
      return {kMultiplier, 4};
    case Op::multiply:
    case Op::multiply_signed:
      return {kMultiplier, 3};
    case Op::add:
    case Op::subtract:
    case Op::swap_halves:
    case Op::permute_pairs:
      return {kAdder, 3};
    case Op::permute:
      return {kAdder, 6};
    default:
      return {kAnyUnit, 1};
  }
}

class ListScheduler {
 public:
  explicit ListScheduler(const Trace& trace) : nodes_(trace.nodes), values_(nodes_.size()) {
    for (const Output& output : trace.outputs) values_[output.value].needed = true;
    for (Id id = static_cast<Id>(nodes_.size()) - 1; id >= 0; id--) {
      if (!nodes_[id].is_instruction()) values_[id].ready_at = 0;
      if (!nodes_[id].is_instruction() || !values_[id].needed) continue;
      waiting_.push_front(id);
      for (const Id input : inputs_of(id)) {
        Value& value = values_[input];
        if (value.uses_left++ == 0) {
          value.short_lived = nodes_[input].is_instruction() && id - input <= kLongLife;
        }
        value.needed = true;
      }
    }
  }

  std::vector<Id> run() {
    for (int cycle = 0; !waiting_.empty(); cycle++) fill(cycle);
    return ordered_;
  }

 private:
  struct Value {
    bool needed = false;
    bool short_lived = false;
    int uses_left = 0;
    int ready_at = INT32_MAX;
  };

  [[nodiscard]] std::vector<Id> inputs_of(Id id) const {
    std::vector<Id> inputs;
    for (const Id input : nodes_[id].inputs) {
      if (input != kNoValue && std::ranges::count(inputs, input) == 0) inputs.push_back(input);
    }
    return inputs;
  }

  // Takes ready instructions in the formula's own order, which keeps few values alive.
  void fill(int cycle) {
    int issued[3] = {};
    int total = 0;
    for (auto next = waiting_.begin(); next != waiting_.end() && total < kIssueWidth;) {
      const Id id = *next;
      if (std::distance(waiting_.begin(), next) > kLookAhead) break;
      const auto [unit, latency] = timing(nodes_[id].op);
      const std::vector<Id> inputs = inputs_of(id);
      bool ready = issued[unit] < kUnitWidth[unit];
      int growth = values_[id].short_lived ? 1 : 0;
      for (const Id input : inputs) {
        ready = ready && values_[input].ready_at <= cycle;
        if (values_[input].short_lived && values_[input].uses_left == 1) growth--;
      }
      const bool fits = growth <= 0 || live_ < kWorkingRegisters || next == waiting_.begin();
      if (!ready || !fits) {
        ++next;
        continue;
      }
      for (const Id input : inputs) values_[input].uses_left--;
      values_[id].ready_at = cycle + latency;
      live_ += growth;
      issued[unit]++;
      total++;
      ordered_.push_back(id);
      next = waiting_.erase(next);
    }
  }

  const std::vector<Node>& nodes_;
  std::vector<Value> values_;
  std::list<Id> waiting_;
  std::vector<Id> ordered_;
  int live_ = 0;
};

}  // namespace

std::vector<Id> order(const Trace& trace) { return ListScheduler(trace).run(); }

}  // namespace limbslice::schedule
