// Six signed limbs in doubles: the part that both primes share.
//
// A limb is stored at its full weight, as a multiple of a power of two. A column of products has a
// high accumulator, held near a large constant so that it rounds at the next limb's weight, and a
// low one for what the rounding drops. Nothing is lost.
#pragma once

#include "kernels/field/limbs.h"

namespace limbslice {
namespace {

constexpr double power_of_two(int exponent) {
  return __builtin_bit_cast(double, static_cast<uint64_t>(1023 + exponent) << 52);
}

// Adding this rounds to a multiple of 2^exponent anything under 2^(exponent + 51) in size.
constexpr double rounder(int exponent) { return 1.5 * power_of_two(exponent + 52); }

template <class IsaType>
struct Doubles : SignedLimbs<typename IsaType::Real, 6> {
  using Isa = IsaType;
  using Real = typename Isa::Real;
  using Limbs = LimbArray<Real, 6>;
  static constexpr bool kInlineProducts = false;
  static constexpr int kMaxMagnitude = 16;

  // A sum, kept as a multiple of 2^exponent and a remainder.
  class Column {
   public:
    LIMBSLICE_INLINE void open(int exponent) {
      start_ = rounder(exponent);
      high_ = Isa::real(start_);
      empty_ = true;
    }

    LIMBSLICE_INLINE void add_product(const Real& a, const Real& b) {
      add_low(Isa::split_product(high_, a, b));
    }

    LIMBSLICE_INLINE void add_low(const Real& a) {
      low_ = empty_ ? a : low_ + a;
      empty_ = false;
    }

    // Moves what it can from the remainder to the multiple.
    LIMBSLICE_INLINE void centre() { low_ = Isa::split(high_, low_); }

    [[nodiscard]] LIMBSLICE_INLINE Real high() const { return high_ - Isa::real(start_); }
    [[nodiscard]] LIMBSLICE_INLINE const Real& low() const { return low_; }

   private:
    // Unrolling makes start_ and empty_ constants.
    Real high_ = {};
    Real low_ = {};
    double start_ = 0;
    bool empty_ = true;
  };

  static LIMBSLICE_INLINE Column centred(const Real& a, int exponent) {
    Column column;
    column.open(exponent);
    column.add_low(a);
    column.centre();
    return column;
  }

  // factors * a + b, with a factor for each of four lanes.
  template <int... kFactors>
  static LIMBSLICE_INLINE Limbs scale_lanes_and_add(const Limbs& a, const Limbs& b) {
    Limbs result;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++) {
      result.limb[i] = Isa::multiply_add(a.limb[i], Isa::real(kFactors...), b.limb[i]);
    }
    return result;
  }

  // Limb i is bits [offsets[i], offsets[i + 1]) of words * 2^shift, times 2^(offsets[i] + scale).
  static LIMBSLICE_INLINE Limbs split_words(const Words<Isa>& words, const int (&offsets)[7],
                                            int shift, int scale) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++) {
      a.limb[i] = Isa::to_real(words.bits(offsets[i] - shift, offsets[i + 1] - offsets[i]),
                               rounder(offsets[i] + scale));
    }
    return a;
  }

  static LIMBSLICE_INLINE void join_words(U256* out, const Limbs& a, const int (&offsets)[7],
                                          int scale, const Modulus<4>& modulus) {
    typename Isa::Vector integers[6];
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++)
      integers[i] = Isa::to_integer(a.limb[i], rounder(offsets[i] + scale));
    reduce_lanes<Isa>(out, integers, offsets, modulus);
  }
};

}  // namespace
}  // namespace limbslice
