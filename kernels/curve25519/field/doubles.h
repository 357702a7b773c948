// 2^255 - 19 in six doubles of 42.5 bits.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/field/doubles.h"

namespace limbslice {
namespace {

template <LaneIsa Isa>
struct P25519Doubles : Doubles<Isa> {
  using Base = Doubles<Isa>;
  using typename Base::Column;
  using typename Base::Limbs;
  using typename Base::Real;
  static constexpr const Modulus<4>& kModulus = kP25519;
  static constexpr int kMontgomeryBits = 0;
  static constexpr int kLoadMagnitude = 2;
  static constexpr int kMaxProduct = 24;
  static constexpr int kOffsets[7] = {0, 43, 85, 128, 170, 213, 255};
  static constexpr int kScale = 0;
  static constexpr double limb_bound(int index) {
    return power_of_two(kOffsets[index + 1] - 1) * (1 + power_of_two(-14));
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return sum_rows<false>(a, b);
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return sum_rows<true>(a, a); }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    Column columns[6];
    LIMBSLICE_UNROLL
    for (int k = 0; k < 6; k++) {
      columns[k].open(kOffsets[k + 1]);
      columns[k].add_product(Isa::real(kFactor), a.limb[k]);
    }
    return shift_highs(columns);
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    Column columns[6];
    LIMBSLICE_UNROLL
    for (int k = 0; k < 6; k++) columns[k] = Base::centred(a.limb[k], kOffsets[k + 1]);
    return shift_highs(columns);
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    return Base::split_words(words, kOffsets, 0, kScale);
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    Base::join_words(out, a, kOffsets, kScale, kModulus);
  }

 private:
  static constexpr double kWrap = 19 * power_of_two(-255);

  // Each column takes the high part of the one before.
  static LIMBSLICE_INLINE Limbs shift_highs(const Column (&columns)[6]) {
    Limbs result;
    result.limb[0] = Isa::multiply_add(columns[5].high(), Isa::real(kWrap), columns[0].low());
    LIMBSLICE_UNROLL
    for (int k = 1; k < 6; k++) result.limb[k] = columns[k].low() + columns[k - 1].high();
    return result;
  }

  // Going row by row keeps six independent sums in twelve registers, and spills none. Rounding one
  // bit above the next limb doubles the room in a column.
  template <bool kSquare>
  static LIMBSLICE_INLINE Limbs sum_rows(const Limbs& a, const Limbs& b) {
    Column sums[6];
    LIMBSLICE_UNROLL
    for (int k = 0; k < 6; k++) sums[k].open(kOffsets[k + 1] + 1);
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++) {
      LIMBSLICE_UNROLL
      for (int j = 0; j < 6; j++) {
        if (kSquare && j < i) continue;
        const double scale = (kSquare && j > i ? 2 : 1) * (i + j < 6 ? 1 : kWrap);
        sums[(i + j) % 6].add_product(scale == 1 ? a.limb[i] : a.limb[i] * Isa::real(scale),
                                      b.limb[j]);
      }
    }
    return carry(shift_highs(sums));
  }
};

}  // namespace
}  // namespace limbslice
