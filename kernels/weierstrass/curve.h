// The contract of a curve y^2 = x^3 - 3x + b modulo a prime p, whose points number a prime n.
//
// The code in this folder relies on these conditions:
//
//   n is prime     So every point but infinity has order n. None has y = 0, which the doubling and
//                  the complete addition need, and a point on the curve needs no subgroup check.
//   n > 2^252      In [k]G, the sum of all windows but the top one stays below 2^252 in size, and
//                  so cannot wrap around to meet an addend. See multiply.h.
//   n > 2^255      So k + n or k + 2n has exactly 257 bits, for the ladder of co_z_ladders.h,
//                  no lane of parallel_windows.h can reach 2n, and one subtraction reduces a
//                  coordinate or a digest modulo n.
//   p, n > 2^256 - 2^226   For divide_all. This implies both bounds above.
//   p = 3 mod 4    So a square root is one power.
//
// The concept checks the last two. scripts/models/weierstrass.py checks that p and n pass a
// primality test, and that n is the number of points.
#pragma once

#include "kernels/field/element.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {

// An affine point as plain words. Like b and the table, it is multiplied by 2^256 modulo p.
struct CurvePoint {
  U256 x, y;
};

// Entry i of window j is (2i + 1) * 2^(kWidth * j) times the base point. A coordinate is stored as
// [word][entry], so that one permutation picks a word for every lane.
template <int kWidth>
struct alignas(64) BaseWindow {
  static constexpr int kEntries = 1 << (kWidth - 1);
  uint64_t x[4][kEntries];
  uint64_t y[4][kEntries];
};

template <int kWidth>
using BaseTable = BaseWindow<kWidth>[255 / kWidth + 1];

// A lookup reads a whole window. One request in eight lanes has so few additions that the reading
// sets its time, and so it takes the small table.
inline constexpr int kBaseWidth = 6;
inline constexpr int kSmallBaseWidth = 4;

namespace {

// Whether m > 2^256 - 2^226, for an odd m.
consteval bool is_just_below_2_256(const Modulus& m) {
  return m.value.word[3] >> 34 == low_mask(30);
}

template <class C>
concept WeierstrassCurve = requires {
  { C::kPrime } -> std::same_as<const Modulus&>;
  { C::kOrder } -> std::same_as<const Modulus&>;
  { C::kB } -> std::same_as<const U256&>;
  { C::kBaseX } -> std::same_as<const U256&>;
  { C::kBaseY } -> std::same_as<const U256&>;
  { C::kBaseTable } -> std::same_as<const BaseTable<kBaseWidth>&>;
  { C::kSmallBaseTable } -> std::same_as<const BaseTable<kSmallBaseWidth>&>;
  requires is_just_below_2_256(C::kPrime) && is_just_below_2_256(C::kOrder);
  requires C::kPrime.value.word[0] % 4 == 3;
};

// A field in which the curve's scalar multiplications can run.
template <class F, class C>
concept FieldOf =
    Field<F> && LookupIsa<typename F::Isa> && &F::kModulus == &C::kPrime && F::kMontgomeryBits != 0;

}  // namespace
}  // namespace limbslice
