// Vectors of integers modulo q. A bound on their size is part of their type, so a formula that
// could overflow a lane does not compile.
#pragma once

#include <array>

#include "kernels/mlkem/lanes.h"

namespace limbslice::mlkem {
namespace {

constexpr int kLaneLimit = 32767;
constexpr int kRadix = 65536 % kQ;  // Montgomery's R = 2^16
constexpr uint16_t kQInverse = 62209;
static_assert(kQ * kQInverse % 65536 == 1);

// No lane's absolute value exceeds kLimit.
template <class Isa, int kLimit>
  requires(kLimit <= kLaneLimit)
struct Residues {
  static constexpr int kBound = kLimit;
  typename Isa::Vector lanes;

  template <int kLooser>
    requires(kLooser > kLimit)
  LIMBSLICE_INLINE operator Residues<Isa, kLooser>() const {
    return {lanes};
  }
};

template <class Isa>
constexpr int kVectors = kDegree / Isa::kLanes;

template <class Isa, int kBound>
struct Polynomial {
  Residues<Isa, kBound> vectors[kVectors<Isa>];

  LIMBSLICE_INLINE auto& operator[](int i) { return vectors[i]; }
  LIMBSLICE_INLINE const auto& operator[](int i) const { return vectors[i]; }
};

template <class Isa, int kA, int kB>
LIMBSLICE_INLINE Residues<Isa, kA + kB> operator+(Residues<Isa, kA> a, Residues<Isa, kB> b) {
  return {a.lanes + b.lanes};
}

template <class Isa, int kA, int kB>
LIMBSLICE_INLINE Residues<Isa, kA + kB> operator-(Residues<Isa, kA> a, Residues<Isa, kB> b) {
  return {a.lanes - b.lanes};
}

// All ones in each negative lane.
template <class Isa>
LIMBSLICE_INLINE typename Isa::Vector sign_mask(typename Isa::Vector a) {
  return typename Isa::Vector(typename Isa::Signed(a) >> 15);
}

// A constant c for each lane.
template <class Isa>
struct Factor {
  typename Isa::Vector value;   // c R mod q, at most q / 2 in size
  typename Isa::Vector over_q;  // value / q mod R

  // `constant` maps a lane to its c, in [0, q).
  static constexpr Factor of(auto constant) {
    using Vector = typename Isa::Vector;
    const auto value = [&](int lane) { return (constant(lane) * kRadix + kQ / 2) % kQ - kQ / 2; };
    return {Isa::template tabulate<Vector>(value),
            Isa::template tabulate<Vector>([&](int lane) { return value(lane) * kQInverse; })};
  }
};

// Montgomery's reduction of x is (x - m q) / R, where m = x / q mod R and |m| <= R / 2.
constexpr int bound_after_reduction(int64_t bound) {
  return static_cast<int>((bound + int64_t{32768} * kQ) >> 16);
}

// The low halves of x and m q are equal, so only the high halves are subtracted.
template <class Isa>
LIMBSLICE_INLINE auto montgomery_reduce(typename Isa::Vector x_high, typename Isa::Vector m) {
  return x_high - Isa::multiply_high(m, typename Isa::Vector{} + kQ);
}

template <class Isa, int kBound>
LIMBSLICE_INLINE Residues<Isa, bound_after_reduction(kBound*(kQ / 2))> operator*(
    Residues<Isa, kBound> a, const Factor<Isa>& c) {
  return {montgomery_reduce<Isa>(Isa::multiply_high(a.lanes, c.value), a.lanes * c.over_q)};
}

template <class Isa, int kBound>
LIMBSLICE_INLINE auto reduce(Residues<Isa, kBound> a) {
  constexpr auto kOne = Factor<Isa>::of([](int) { return 1; });
  return a * kOne;
}

// In [0, q).
template <class Isa, int kBound>
LIMBSLICE_INLINE typename Isa::Vector canonical(Residues<Isa, kBound> a) {
  const Residues<Isa, kQ - 1> small = reduce(a);
  return small.lanes + (sign_mask<Isa>(small.lanes) & kQ);
}

// Sums of products, one for each pair of lanes.
template <class Isa, int64_t kBound>
  requires(kBound < int64_t{1} << 31)
struct PairSums {
  typename Isa::Pairs pairs;
};

template <class Isa, int kA, int kB>
LIMBSLICE_INLINE PairSums<Isa, int64_t{2} * kA * kB> multiply_pairs(Residues<Isa, kA> a,
                                                                    Residues<Isa, kB> b) {
  return {Isa::multiply_pairs(a.lanes, b.lanes)};
}

template <class Isa, int64_t kA, int64_t kB>
LIMBSLICE_INLINE PairSums<Isa, kA + kB> operator+(PairSums<Isa, kA> a, PairSums<Isa, kB> b) {
  return {a.pairs + b.pairs};
}

// even / R in the even lanes, and odd / R in the odd ones.
template <class Isa, int64_t kBound>
LIMBSLICE_INLINE Residues<Isa, bound_after_reduction(kBound)> interleave_over_radix(
    PairSums<Isa, kBound> even, PairSums<Isa, kBound> odd) {
  using Vector = typename Isa::Vector;
  const auto low = Vector((even.pairs & 0xffff) | odd.pairs << 16);
  const auto high = Vector(even.pairs >> 16 | (odd.pairs & 0xffff'0000));
  return {montgomery_reduce<Isa>(high, low * kQInverse)};
}

}  // namespace
}  // namespace limbslice::mlkem
