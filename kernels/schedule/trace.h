// An Isa that records a formula as a list of AVX2 instructions instead of computing it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

namespace limbslice::schedule {

enum class Op : uint8_t {
  constant,
  argument,
  add,
  subtract,
  multiply,
  multiply_add,
  select,
  blend,
  permute_pairs,
  swap_halves,
  permute,
  integer_add,
  integer_subtract,
  multiply_signed,
  bit_and,
  shift_left,
  shift_right,
};

using Id = int;
inline constexpr Id kNoValue = -1;
inline constexpr Id kZero = 0;  // so that a value-initialised limb is zero

struct Node {
  Op op;
  std::array<Id, 3> inputs = {kNoValue, kNoValue, kNoValue};
  // A constant's lanes, an argument's number and index, or an immediate.
  std::array<uint64_t, 4> data = {};

  auto operator<=>(const Node&) const = default;
  [[nodiscard]] bool is_instruction() const { return op != Op::constant && op != Op::argument; }
};

// A value that ends up in an argument's memory, in place of `replaced`.
struct Output {
  Id value;
  Id replaced;
};

struct Trace {
  std::vector<Node> nodes;
  std::vector<Output> outputs;
  std::map<Node, Id> known;

  Trace() { record({Op::constant}); }

  Id record(const Node& node) {
    const auto [entry, is_new] = known.try_emplace(node, nodes.size());
    if (is_new) nodes.push_back(node);
    return entry->second;
  }
};

inline Trace current_trace;

struct Tracer {
  static constexpr int kLanes = 4;

  struct Real {
    Id id;
    friend Real operator+(Real a, Real b) { return b.id == kZero ? a : emit(Op::add, a, b); }
    friend Real operator-(Real a, Real b) { return emit(Op::subtract, a, b); }
    friend Real operator*(Real a, Real b) { return emit(Op::multiply, a, b); }
  };

  struct Vector {
    Id id;
    friend Vector operator+(Vector a, Vector b) {
      if (a.id == kZero || b.id == kZero) return {a.id + b.id};
      return emit(Op::integer_add, a, b);
    }
    friend Vector operator-(Vector a, Vector b) { return emit(Op::integer_subtract, a, b); }
    friend Vector operator+(Vector a, uint64_t b) { return a + splat(b); }
    friend Vector operator-(Vector a, uint64_t b) { return a + splat(0 - b); }
    friend Vector operator&(Vector a, uint64_t b) { return emit(Op::bit_and, a, splat(b)); }
    friend Vector operator<<(Vector a, int bits) { return emit_immediate(Op::shift_left, bits, a); }
    friend Vector operator>>(Vector a, int bits) {
      return emit_immediate(Op::shift_right, bits, a);
    }
  };

  static Vector splat(uint64_t a) {
    return {current_trace.record({.op = Op::constant, .data = {a, a, a, a}})};
  }
  static Real real(double a) { return real(a, a, a, a); }
  static Real real(double a, double b, double c, double d) {
    const auto lanes = std::bit_cast<std::array<uint64_t, 4>>(std::array{a, b, c, d});
    return {current_trace.record({.op = Op::constant, .data = lanes})};
  }

  template <class T>
  static T select(Vector mask, T if_set, T if_clear) {
    return emit(Op::select, if_clear, if_set, mask.id);
  }

  static Real multiply_add(Real a, Real b, Real c) {
    return c.id == kZero ? a * b : emit(Op::multiply_add, a, b, c.id);
  }

  static Vector multiply_signed(Vector a, Vector b) { return emit(Op::multiply_signed, a, b); }
  static void pin(Vector& /*a*/) {}

  template <int... kFrom>
  static Real shuffle(Real a, Real b) {
    std::array<int, 4> from_a = {kFrom...};
    std::array<int, 4> from_b = {0, 1, 2, 3};
    int lanes_of_b = 0;
    for (int lane = 0; lane < 4; lane++) {
      if (from_a[lane] < 4) continue;
      lanes_of_b |= 1 << lane;
      from_b[lane] = std::exchange(from_a[lane], lane) - 4;
    }
    a = permute(a, from_a);
    return lanes_of_b == 0 ? a : emit_immediate(Op::blend, lanes_of_b, a, permute(b, from_b).id);
  }

  template <class T>
  static T emit(Op op, T a, T b, Id c = kNoValue) {
    return {current_trace.record({op, {a.id, b.id, c}})};
  }

  template <class T>
  static T emit_immediate(Op op, uint64_t immediate, T a, Id b = kNoValue) {
    return {current_trace.record({op, {a.id, b, kNoValue}, {immediate}})};
  }

  // The cheapest instruction that does it.
  static Real permute(Real a, const std::array<int, 4>& from) {
    if (from == std::array{0, 1, 2, 3}) return a;
    if (from == std::array{2, 3, 0, 1}) return emit_immediate(Op::swap_halves, 1, a, a.id);
    const bool within_pairs = from[0] < 2 && from[1] < 2 && from[2] >= 2 && from[3] >= 2;
    int immediate = 0;
    for (int lane = 0; lane < 4; lane++) {
      immediate |= within_pairs ? from[lane] % 2 << lane : from[lane] << 2 * lane;
    }
    return emit_immediate(within_pairs ? Op::permute_pairs : Op::permute, immediate, a);
  }
};

// Runs a formula whose arguments are references to structs of vectors.
template <class... Arguments>
Trace trace(void (*formula)(Arguments&...)) {
  current_trace = {};
  uint64_t number = 0;
  std::vector<Id> before;
  const auto unknown = [&]<class T>(T* /*type*/) {
    std::array<Id, sizeof(T) / sizeof(Id)> ids;
    for (uint64_t i = 0; i < ids.size(); i++) {
      ids[i] = current_trace.record({.op = Op::argument, .data = {number, i}});
      before.push_back(ids[i]);
    }
    number++;
    return std::bit_cast<std::remove_const_t<T>>(ids);
  };
  std::tuple<std::remove_const_t<Arguments>...> arguments{
      unknown(static_cast<Arguments*>(nullptr))...};
  std::apply(formula, arguments);

  auto replaced = before.begin();
  const auto note_changes = [&]<class T>(const T& argument) {
    for (const Id id : std::bit_cast<std::array<Id, sizeof(T) / sizeof(Id)>>(argument)) {
      if (id != *replaced) current_trace.outputs.push_back({id, *replaced});
      ++replaced;
    }
  };
  std::apply([&](const auto&... argument) { (note_changes(argument), ...); }, arguments);
  return current_trace;
}

}  // namespace limbslice::schedule
