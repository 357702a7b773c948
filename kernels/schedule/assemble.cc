#include "kernels/schedule/assemble.h"

#include <algorithm>
#include <cinttypes>
#include <cstdio>
#include <deque>
#include <set>
#include <stdexcept>

#include "kernels/schedule/order.h"

namespace limbslice::schedule {
namespace {

constexpr char kOpening[] =
    R"(// Written by the target `assembly`, from the formulas that kernels/schedule/main.cc lists.
//
// A routine has no branch, and no address that depends on its data. Each line says what it does
// in every lane: a[i] is limb i of the argument a, as it was on entry, and tN is the Nth result.
// Operands are in AT&T's order. What follows an arrow is a store.
#include <cet.h>

.macro begin_routine name, spill_bytes
    .text
    .p2align 6
    .globl \name
    .hidden \name
    .type \name, @function
\name:
    .cfi_startproc
    _CET_ENDBR
    push %rbp
    .cfi_def_cfa_offset 16
    .cfi_offset %rbp, -16
    mov %rsp, %rbp
    .cfi_def_cfa_register %rbp
    and $-32, %rsp
    sub $\spill_bytes, %rsp
.endm

.macro end_routine name
    leave
    .cfi_def_cfa %rsp, 8
    ret
    .cfi_endproc
    .size \name, . - \name
.endm
)";

constexpr const char* kPointers[] = {"%rdi", "%rsi", "%rdx", "%rcx", "%r8", "%r9"};
constexpr int kRegisters = 16;
constexpr int kNoRegister = -1;
constexpr int kNever = INT32_MAX / 2;
// A value that is already in memory is evicted as if its next use were this much further away.
constexpr int kCleanBonus = 8;

struct Encoding {
  const char* mnemonic;
  const char* meaning;  // A, B and C stand for the inputs, and I for the immediate
  bool commutes = false;
  bool has_immediate = false;
  int memory_input = 1;  // the input that may be read from memory, or -1
};

Encoding encoding(Op op) {
  static const std::map<Op, Encoding> kEncodings = {
      {Op::add, {"vaddpd", "A + B", true}},
      {Op::subtract, {"vsubpd", "A - B"}},
      {Op::multiply, {"vmulpd", "A * B", true}},
      {Op::multiply_add, {"vfmadd", "A * B + C"}},
      {Op::select, {"vblendvpd", "C ? B : A"}},
      {Op::blend, {"vblendpd", "lanes of A or B", false, true}},
      {Op::permute_pairs, {"vpermilpd", "lanes of A", false, true, 0}},
      {Op::swap_halves, {"vperm2f128", "halves of A, swapped", false, true, -1}},
      {Op::permute, {"vpermpd", "lanes of A", false, true, -1}},
      {Op::integer_add, {"vpaddq", "A + B", true}},
      {Op::integer_subtract, {"vpsubq", "A - B"}},
      {Op::multiply_signed, {"vpmuldq", "A * B", true}},
      {Op::bit_and, {"vpand", "A & B", true}},
      {Op::shift_left, {"vpsllq", "A << I", false, true, -1}},
      {Op::shift_right, {"vpsrlq", "A >> I", false, true, -1}},
  };
  return kEncodings.at(op);
}

std::string ymm(int number) { return "%ymm" + std::to_string(number); }

std::string commented(std::string line, const std::string& comment) {
  line.resize(std::max<size_t>(line.size(), 48), ' ');
  return line + " // " + comment + "\n";
}

// The constants of one file.
class Constants {
 public:
  std::string name_of(const std::array<uint64_t, 4>& lanes) {
    const auto [entry, is_new] = names_.try_emplace(lanes, "k" + std::to_string(names_.size()));
    if (!is_new) return entry->second;
    text_ += ".L" + entry->second + ":\n";
    if (std::ranges::count(lanes, lanes[0]) == 4) {
      text_ += line("every_lane", lanes[0]);
    } else {
      for (const uint64_t lane : lanes) text_ += line(".quad", lane);
    }
    return entry->second;
  }

  [[nodiscard]] std::string text() const {
    return "\n.macro every_lane value\n    .quad \\value, \\value, \\value, \\value\n.endm\n\n"
           "    .section .rodata.cst32, \"aM\", @progbits, 32\n    .p2align 5\n" +
           text_;
  }

 private:
  // The doubles among the constants are far from both ends of their range, and no integer is.
  static std::string line(const char* directive, uint64_t lane) {
    char code[64], real[64];
    std::snprintf(code, sizeof code, "    %s 0x%016" PRIx64, directive, lane);
    std::snprintf(real, sizeof real, "%a", std::bit_cast<double>(lane));
    const uint64_t exponent = lane >> 52 & 0x7ff;
    return exponent > 0x100 && exponent < 0x700 ? commented(code, real) : code + std::string("\n");
  }

  std::map<std::array<uint64_t, 4>, std::string> names_;
  std::string text_;
};

class Assembler {
 public:
  Assembler(const Routine& routine, Constants& constants)
      : routine_(routine),
        constants_(constants),
        nodes_(routine.trace.nodes),
        values_(nodes_.size()),
        pending_(routine.trace.outputs) {
    const std::vector<Id> order = schedule::order(routine.trace);
    holder_.fill(kNoValue);
    for (Id id = 0; id < std::ssize(nodes_); id++) {
      if (!nodes_[id].is_instruction()) place(id);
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
    const std::string symbol = "limbslice_" + routine_.name;
    if (!pending_.empty()) throw std::logic_error(symbol + " only moves a value between arguments");
    std::string heading = "\n// " + routine_.formula + "(";
    for (size_t i = 0; i < routine_.arguments.size(); i++) {
      heading += (i == 0 ? "" : ", ") + routine_.arguments[i] + " in " + kPointers[i];
    }
    return heading + ")\nbegin_routine " + symbol + ", " + std::to_string(32 * slots_) + "\n" +
           body_ + "end_routine " + symbol + "\n";
  }

 private:
  struct Value {
    std::string name;
    int in_register = kNoRegister;
    std::string address;  // empty unless a copy is in memory
    int slot = -1;
    std::deque<int> uses;  // the positions still to come
    int stores_left = 0;
  };

  // Gives an argument's limb or a constant its name and address.
  void place(Id id) {
    const auto& data = nodes_[id].data;
    Value& value = values_[id];
    if (nodes_[id].op == Op::argument) {
      value.name = routine_.arguments.at(data[0]) + "[" + std::to_string(data[1]) + "]";
      value.address = std::to_string(32 * data[1]) + "(" + kPointers[data[0]] + ")";
    } else {
      value.name = constants_.name_of(data);
      value.address = ".L" + value.name + "(%rip)";
    }
  }

  // Names an instruction's result, and returns the equation that defines it.
  std::string define(Id id) {
    const Node& node = nodes_[id];
    values_[id].name = "t" + std::to_string(++results_);
    std::string equation = values_[id].name + " = ";
    for (const char symbol : std::string_view(encoding(node.op).meaning)) {
      if (symbol >= 'A' && symbol <= 'C') {
        equation += values_[node.inputs[symbol - 'A']].name;
      } else {
        equation += symbol == 'I' ? std::to_string(node.data[0]) : std::string(1, symbol);
      }
    }
    return equation;
  }

  void write(const std::string& mnemonic, const std::vector<std::string>& operands,
             const std::string& comment) {
    std::string line = "    " + mnemonic;
    line.resize(16, ' ');
    for (const std::string& operand : operands) {
      line += (&operand == operands.data() ? "" : ", ") + operand;
    }
    body_ += commented(line, comment);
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
      write("vmovapd", {ymm(best), victim.address}, victim.name + " -> stack");
    }
    assign(best, kNoValue);
    return best;
  }

  void load(Id id) {
    if (is_loaded(id)) return;
    const int number = free_register();
    write("vmovapd", {values_[id].address, ymm(number)}, values_[id].name);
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
    const int result = nodes_[id].op == Op::multiply_add ? emit_multiply_add(id) : emit_plain(id);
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
    write(how.mnemonic, operands, define(id));
    return result;
  }

  // The instruction overwrites one of its three inputs, and can read one other from memory.
  int emit_multiply_add(Id sum) {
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
      write("vmovapd", {operand(in_use_[target]), ymm(result)}, values_[in_use_[target]].name);
    }
    const std::string form = target == 2 ? "231pd" : exchanged ? "213pd" : "132pd";
    write(encoding(Op::multiply_add).mnemonic + form,
          {operand(second), operand(first), ymm(result)}, define(sum));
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
      write("vmovapd", {operand(output.value), values_[output.replaced].address},
            value.name + " -> " + values_[output.replaced].name);
      if (value.address.empty()) value.address = values_[output.replaced].address;
      value.stores_left--;
      release_if_dead(output.value);
      return true;
    });
  }

  const Routine& routine_;
  Constants& constants_;
  std::string body_;
  const std::vector<Node>& nodes_;
  std::vector<Value> values_;
  std::vector<Output> pending_;
  std::array<Id, kRegisters> holder_;
  std::array<Id, 3> in_use_ = {kNoValue, kNoValue, kNoValue};
  std::set<int> free_slots_;
  int slots_ = 0;
  int results_ = 0;
};

}  // namespace

std::string assemble(const std::vector<Routine>& routines) {
  Constants constants;
  std::string text = kOpening;
  for (const Routine& routine : routines) text += Assembler(routine, constants).text();
  return text + constants.text() + "\n    .section .note.GNU-stack, \"\", @progbits\n";
}

}  // namespace limbslice::schedule
