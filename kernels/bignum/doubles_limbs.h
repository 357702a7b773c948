// Signed limbs in the doubles of an AVX2 vector, for one number or two. See ring.h for the layout.
#pragma once

#include "kernels/bignum/ring.h"
#include "kernels/isa/avx2.h"

namespace limbslice::bignum {
namespace {

using Real = Avx2Fma::Real;

constexpr double power_of_two(int exponent) {
  return __builtin_bit_cast(double, static_cast<uint64_t>(1023 + exponent) << 52);
}

LIMBSLICE_INLINE Real all(double x) { return Avx2Fma::real(x); }
LIMBSLICE_INLINE Real multiply_add(Real a, Real b, Real c) {
  return Avx2Fma::multiply_add(a, b, c);
}
// These two keep the source's order, which keeps the compiler from spilling.
LIMBSLICE_INLINE void pin(Real& x) { __asm__ volatile("" : "+x"(x)); }
LIMBSLICE_INLINE void fence() { __asm__ volatile("" ::: "memory"); }

// A number has kLowLimbs limbs, which fill whole vectors, and a small top limb in one more.
template <int kNumberCount, int kWidth, int kLowLimbCount>
struct DoubleLimbs {
  static constexpr int kNumbers = kNumberCount;
  static constexpr int kLimbBits = kWidth;
  static constexpr int kLowLimbs = kLowLimbCount;
  static constexpr int kLimbs = kLowLimbs + 1;
  static constexpr int kStep = 4 / kNumbers;  // a number's limbs in one vector
  static constexpr int kLowVectors = kLowLimbs / kStep;
  static constexpr int kVectors = kLowVectors + 1;
  static constexpr int kProductVectors = (2 * kLimbs + kStep - 1) / kStep;
  static_assert(kLowLimbs % kStep == 0);

  // A sum that starts at kWhole rounds to a whole number, and one that starts at kHigh to a whole
  // number of the next limb's units. Moved to that limb, kHigh becomes kWhole.
  static constexpr double kWhole = 1.5 * power_of_two(52);
  static constexpr double kHigh = kWhole * power_of_two(kWidth);
  static constexpr double kToNextLimb = power_of_two(-kWidth);

  // Bounds on sizes, for every operand and modulus. All values are multiples of 1/2, so none is
  // subnormal.
  static constexpr double kRoundingBound = power_of_two(kWidth - 1);
  static constexpr double kLimbBound = kRoundingBound + power_of_two(53 - kWidth);
  static constexpr double kTopBound = power_of_two(kWidth - 5);
  static constexpr double kTermBound = kLimbBound * kLimbBound + kRoundingBound;
  static constexpr double kColumnBound =
      kLimbs * (kRoundingBound + kTermBound * kToNextLimb) + kLimbBound;

  // The second half of `below`, and then the first half of x.
  static LIMBSLICE_INLINE Real middle(Real below, Real x) {
    return _mm256_permute2f128_pd(below, x, 0x21);
  }

  // x moved up by one limb, with the last limb of `below` under it.
  static LIMBSLICE_INLINE Real shift_up(Real below, Real x) {
    return kNumbers == 2 ? middle(below, x) : _mm256_shuffle_pd(middle(below, x), x, 5);
  }

  // Limb i of each number, in all of that number's lanes.
  static LIMBSLICE_INLINE Real broadcast(const void* x, ptrdiff_t i) {
    if constexpr (kNumbers == 2) return _mm256_broadcast_pd(static_cast<const __m128d*>(x) + i);
    return _mm256_broadcast_sd(static_cast<const double*>(x) + i);
  }

  // The sum of each number's lanes, in all of them.
  static LIMBSLICE_INLINE Real total(Real x) {
    x += middle(x, x);
    return kNumbers == 2 ? x : x + _mm256_permute_pd(x, 5);
  }

  // Carries one vector. `below` is what the vector before passed up, and becomes what this one
  // does. That does not depend on what it receives, so one step suffices.
  static LIMBSLICE_INLINE Real carry(Real x, Real& below) {
    const Real high = (x + all(kHigh)) - all(kHigh);
    const Real result = multiply_add(shift_up(below, high), all(kToNextLimb), x - high);
    below = high;
    return result;
  }
};

}  // namespace
}  // namespace limbslice::bignum
