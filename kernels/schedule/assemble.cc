#include "kernels/schedule/assemble.h"

#include <algorithm>
#include <deque>
#include <set>
#include <stdexcept>

namespace limbslice::schedule {
namespace {

constexpr int kRegisters = 16;
constexpr int kNoRegister = -1;
constexpr int kNever = INT32_MAX / 2;
// A value that is already in memory is evicted as if its next use were this much further away.
constexpr int kCleanBonus = 8;

struct Encoding {
  const char* mnemonic;
  bool commutes = false;
  bool has_immediate = false;
  int memory_input = 1;  // the input that may be read from memory, or -1
};

Encoding encoding(Op op) {
  static const std::map<Op, Encoding> kEncodings = {
      {Op::add, {"vaddpd", true}},
      {Op::subtract, {"vsubpd"}},
      {Op::multiply, {"vmulpd", true}},
      {Op::select, {"vblendvpd"}},
      {Op::blend, {"vblendpd", false, true}},
      {Op::permute_pairs, {"vpermilpd", false, true, 0}},
      {Op::swap_halves, {"vperm2f128", false, true, -1}},
      {Op::permute, {"vpermpd", false, true, -1}},
      {Op::integer_add, {"vpaddq", true}},
      {Op::integer_subtract, {"vpsubq"}},
      {Op::multiply_signed, {"vpmuldq", true}},
      {Op::bit_and, {"vpand", true}},
      {Op::shift_left, {"vpsllq", false, true, -1}},
      {Op::shift_right, {"vpsrlq", false, true, -1}},
  };
  return kEncodings.at(op);
}

std::string ymm(int number) { return "%ymm" + std::to_string(number); }

class Assembler {
 public:
  Assembler(const std::string& name, const Trace& trace, const std::vector<Id>& order)
      : name_(name), nodes_(trace.nodes), values_(nodes_.size()), pending_(trace.outputs) {
    holder_.fill(kNoValue);
    for (Id id = 0; id < std::ssize(nodes_); id++) {
      if (!nodes_[id].is_instruction()) values_[id].address = home_of(id);
    }
    for (int position = 0; position < std::ssize(order); position++) {
      for (const Id input : nodes_[order[position]].inputs) {
        if (input != kNoValue) values_[input].uses.push_back(position);
      }
    }
    for (const Output& output : pending_) values_[output.value].stores_left++;
    for (const Id id : order) {
      emit(id);
      store_outputs();
    }
  }

  [[nodiscard]] std::string text() const {
    if (!pending_.empty()) throw std::logic_error(name_ + " only moves a value between arguments");
    return "\t.text\n\t.p2align 6\n\t.globl " + name_ + "\n\t.hidden " + name_ + "\n\t.type " +
           name_ + ", @function\n" + name_ +
           ":\n\t.cfi_startproc\n\tpush %rbp\n\t.cfi_def_cfa_offset 16\n\t.cfi_offset %rbp, -16\n"
           "\tmov %rsp, %rbp\n\t.cfi_def_cfa_register %rbp\n\tand $-32, %rsp\n\tsub $" +
           std::to_string(32 * slots_) + ", %rsp\n" + body_ +
           "\tleave\n\t.cfi_def_cfa %rsp, 8\n\tret\n\t.cfi_endproc\n\t.size " + name_ + ", . - " +
           name_ + "\n\t.section .rodata.cst32, \"aM\", @progbits, 32\n\t.p2align 5\n" + constants_;
  }

 private:
  struct Value {
    int in_register = kNoRegister;
    std::string address;  // empty unless a copy is in memory
    int slot = -1;
    std::deque<int> uses;  // the positions still to come
    int stores_left = 0;
  };

  std::string home_of(Id id) {
    static const char* const kPointers[] = {"%rdi", "%rsi", "%rdx", "%rcx", "%r8", "%r9"};
    const auto& data = nodes_[id].data;
    if (nodes_[id].op == Op::argument) {
      return std::to_string(32 * data[1]) + "(" + kPointers[data[0]] + ")";
    }
    const std::string label = ".L" + name_ + "_" + std::to_string(id);
    constants_ += label + ":\n";
    for (const uint64_t lane : data) constants_ += "\t.quad " + std::to_string(lane) + "\n";
    return label + "(%rip)";
  }

  void write(const std::string& mnemonic, const std::vector<std::string>& operands) {
    body_ += "\t" + mnemonic;
    for (const std::string& operand : operands) {
      body_ += (&operand == operands.data() ? " " : ", ") + operand;
    }
    body_ += "\n";
  }

  [[nodiscard]] bool is_loaded(Id id) const { return values_[id].in_register != kNoRegister; }
  [[nodiscard]] bool is_dead(Id id) const {
    return values_[id].uses.empty() && values_[id].stores_left == 0;
  }
  [[nodiscard]] int next_use(Id id) const {
    return values_[id].uses.empty() ? kNever : values_[id].uses.front();
  }
  [[nodiscard]] std::string operand(Id id) const {
    return is_loaded(id) ? ymm(values_[id].in_register) : values_[id].address;
  }

  void assign(int number, Id id) {
    if (holder_[number] != kNoValue) values_[holder_[number]].in_register = kNoRegister;
    holder_[number] = id;
    if (id != kNoValue) values_[id].in_register = number;
  }

  // Belady's rule: the value that is needed last makes room.
  int free_register() {
    int best = kNoRegister;
    int best_score = -1;
    for (int number = 0; number < kRegisters; number++) {
      const Id id = holder_[number];
      if (id == kNoValue) return number;
      if (std::ranges::count(in_use_, id) != 0) continue;
      const int score = next_use(id) + (values_[id].address.empty() ? 0 : kCleanBonus);
      if (score > best_score) std::tie(best, best_score) = std::pair(number, score);
    }
    Value& victim = values_[holder_[best]];
    if (victim.address.empty()) {
      if (free_slots_.empty()) free_slots_.insert(slots_++);
      victim.slot = free_slots_.extract(free_slots_.begin()).value();
      victim.address = std::to_string(32 * victim.slot) + "(%rsp)";
      write("vmovapd", {ymm(best), victim.address});
    }
    assign(best, kNoValue);
    return best;
  }

  void load(Id id) {
    if (is_loaded(id)) return;
    const int number = free_register();
    write("vmovapd", {values_[id].address, ymm(number)});
    assign(number, id);
  }

  void release_if_dead(Id id) {
    if (id == kNoValue || !is_dead(id)) return;
    if (is_loaded(id)) assign(values_[id].in_register, kNoValue);
    if (values_[id].slot >= 0) free_slots_.insert(std::exchange(values_[id].slot, -1));
  }

  void emit(Id id) {
    in_use_ = nodes_[id].inputs;
    for (const Id input : in_use_) {
      if (input != kNoValue) values_[input].uses.pop_front();
    }
    const int result = nodes_[id].op == Op::multiply_add ? emit_multiply_add() : emit_plain(id);
    for (const Id input : in_use_) release_if_dead(input);
    assign(result, id);
    in_use_.fill(kNoValue);
  }

  // Whether a, rather than b, should be the one operand that is read from memory.
  [[nodiscard]] bool better_in_memory(Id a, Id b) const {
    return !is_loaded(a) && (is_loaded(b) || next_use(a) > next_use(b));
  }

  int emit_plain(Id id) {
    const Encoding how = encoding(nodes_[id].op);
    auto inputs = in_use_;
    if (how.commutes && better_in_memory(inputs[0], inputs[1])) std::swap(inputs[0], inputs[1]);
    for (int i = 0; i < 3; i++) {
      if (inputs[i] != kNoValue && i != how.memory_input) load(inputs[i]);
    }
    std::vector<std::string> operands;
    if (how.has_immediate) operands.push_back("$" + std::to_string(nodes_[id].data[0]));
    for (int i = 2; i >= 0; i--) {
      if (inputs[i] != kNoValue) operands.push_back(operand(inputs[i]));
    }
    const auto* dead = std::ranges::find_if(
        inputs, [&](Id input) { return input != kNoValue && is_dead(input) && is_loaded(input); });
    if (dead == inputs.end()) in_use_.fill(kNoValue);  // an input may give up its register
    const int result = dead != inputs.end() ? values_[*dead].in_register : free_register();
    in_use_ = inputs;
    operands.push_back(ymm(result));
    write(how.mnemonic, operands);
    return result;
  }

  // The instruction overwrites one of its three inputs, and can read one other from memory.
  int emit_multiply_add() {
    const auto cost_of_overwriting = [&](int i) {
      const Id id = in_use_[i];
      if (is_loaded(id)) return is_dead(id) ? 0 : kNever + 2;
      return kNever + 1 - next_use(id);
    };
    const int target = std::ranges::min({2, 1, 0}, {}, cost_of_overwriting);
    // With the target taken out: the addend or the first factor, and the other factor.
    Id first = in_use_[target == 2 ? 0 : 2];
    Id second = in_use_[target == 1 ? 0 : 1];
    const bool exchanged = better_in_memory(first, second);
    if (exchanged) std::swap(first, second);
    load(first);
    int result = values_[in_use_[target]].in_register;
    if (cost_of_overwriting(target) != 0) {
      result = free_register();
      write("vmovapd", {operand(in_use_[target]), ymm(result)});
    }
    const char* form = target == 2 ? "vfmadd231pd" : exchanged ? "vfmadd213pd" : "vfmadd132pd";
    write(form, {operand(second), operand(first), ymm(result)});
    return result;
  }

  // An output is written once it exists and nothing needs the value that it replaces.
  void store_outputs() {
    std::erase_if(pending_, [&](const Output& output) {
      Value& value = values_[output.value];
      if ((!is_loaded(output.value) && value.address.empty()) || !is_dead(output.replaced)) {
        return false;
      }
      load(output.value);
      write("vmovapd", {operand(output.value), values_[output.replaced].address});
      if (value.address.empty()) value.address = values_[output.replaced].address;
      value.stores_left--;
      release_if_dead(output.value);
      return true;
    });
  }

  std::string name_, body_, constants_;
  const std::vector<Node>& nodes_;
  std::vector<Value> values_;
  std::vector<Output> pending_;
  std::array<Id, kRegisters> holder_;
  std::array<Id, 3> in_use_ = {kNoValue, kNoValue, kNoValue};
  std::set<int> free_slots_;
  int slots_ = 0;
};

}  // namespace

std::string assemble(const std::string& name, const Trace& trace, const std::vector<Id>& order) {
  return Assembler(name, trace, order).text();
}

}  // namespace limbslice::schedule
