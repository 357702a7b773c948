// The contract of a curve y^2 = x^3 - 3x + b modulo a prime p, whose points number a prime n. Both
// fill the same number of words, and R is the power of two just above them.
//
// The code in this folder relies on these conditions:
//
//   n is prime     So every point but infinity has order n. None has y = 0, which the doubling and
//                  the complete addition need, and a point on the curve needs no subgroup check.
//   n > R / 2      So in [k]G, the sum of all windows but the top one cannot wrap around to meet an
//                  addend: see multiply.h. Also k + n or k + 2n lies in [R, 2R), for the ladder of
//                  co_z_ladders.h, no lane of parallel_windows.h can reach 2n, and one subtraction
//                  reduces a coordinate or a digest modulo n.
//   p, n > R - R / 2^30   For divide_all. This implies the bound above.
//   p = 3 mod 4    So a square root is one power.
//
// The concept checks the last two. scripts/models/weierstrass.py checks that p and n pass a
// primality test, and that n is the number of points.
#pragma once

#include "kernels/field/element.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {

// An affine point as plain words. Like b and the table, it is multiplied by R modulo p.
template <class U>
struct CurvePoint {
  U x, y;
};

// Entry i of window j is (2i + 1) * 2^(kWidth * j) times the base point. A coordinate is stored as
// [word][entry], so that one permutation picks a word for every lane.
template <class U, int kBits>
struct alignas(64) BaseWindow {
  static constexpr int kWidth = kBits;
  static constexpr int kEntries = 1 << (kWidth - 1);
  uint64_t x[U::kWords][kEntries];
  uint64_t y[U::kWords][kEntries];
};

template <class U, int kWidth>
using BaseTable = BaseWindow<U, kWidth>[(U::kBits - 1) / kWidth + 1];

namespace {

// Whether m > R - R / 2^30, for an odd m.
template <int N>
consteval bool is_just_below_r(const Modulus<N>& m) {
  return m.value.word[N - 1] >> 34 == low_mask(30);
}

// A lookup reads a whole window. One request in eight lanes has so few additions that the reading
// sets its time, and so it takes kSmallBaseTable. The two tables may be the same.
template <class C, class U = typename C::U>
concept WeierstrassCurve = requires {
  { C::kPrime } -> std::same_as<const Modulus<U::kWords>&>;
  { C::kOrder } -> std::same_as<const Modulus<U::kWords>&>;
  { C::kB } -> std::same_as<const U&>;
  { C::kBaseX } -> std::same_as<const U&>;
  { C::kBaseY } -> std::same_as<const U&>;
  { C::kBaseTable } -> std::same_as<const BaseTable<U, C::kBaseTable[0].kWidth>&>;
  { C::kSmallBaseTable } -> std::same_as<const BaseTable<U, C::kSmallBaseTable[0].kWidth>&>;
  requires is_just_below_r(C::kPrime) && is_just_below_r(C::kOrder);
  requires C::kPrime.value.word[0] % 4 == 3;
};

// A field in which the curve's scalar multiplications can run.
template <class F, class C>
concept FieldOf =
    Field<F> && LookupIsa<typename F::Isa> && &F::kModulus == &C::kPrime && F::kMontgomeryBits != 0;

}  // namespace
}  // namespace limbslice
