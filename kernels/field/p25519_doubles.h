// 2^255 - 19 in six doubles of 42.5 bits.
#pragma once

#include "kernels/field/doubles.h"

namespace limbslice {
namespace {

template <class Isa>
struct P25519Doubles : Doubles<Isa> {
  using Base = Doubles<Isa>;
  using typename Base::Column;
  using typename Base::Limbs;
  using typename Base::Real;
  static constexpr const Modulus& kModulus = kP25519;
  static constexpr int kMontgomeryBits = 0;
  static constexpr int kLoadMagnitude = 2;
  static constexpr int kMaxProduct = 24;
  static constexpr int kOffsets[7] = {0, 43, 85, 128, 170, 213, 255};
  static constexpr int kScale = 0;
  static constexpr double limb_bound(int index) {
    return power_of_two(kOffsets[index + 1] - 1) * (1 + power_of_two(-14));
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    Column columns[6];
    Real wrapped[6];
    open(columns);
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++) {
      if (i > 0) wrapped[6 - i] = b.limb[6 - i] * Isa::real(kWrap);
      LIMBSLICE_UNROLL
      for (int j = 0; j < 6; j++) {
        columns[(i + j) % 6].add_product(a.limb[i], i + j < 6 ? b.limb[j] : wrapped[j]);
      }
    }
    return reduce(columns);
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    Column columns[6];
    Real wrapped[6];
    open(columns);
    LIMBSLICE_UNROLL
    for (int j = 3; j < 6; j++) wrapped[j] = a.limb[j] * Isa::real(kWrap);
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++) {
      LIMBSLICE_UNROLL
      for (int j = i; j < 6; j++) {
        columns[(i + j) % 6].add_product(i == j ? a.limb[i] : a.limb[i] + a.limb[i],
                                         i + j < 6 ? a.limb[j] : wrapped[j]);
      }
    }
    return reduce(columns);
  }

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

  // Rounding one bit above the next limb doubles the room in a column.
  static LIMBSLICE_INLINE void open(Column (&columns)[6]) {
    LIMBSLICE_UNROLL
    for (int k = 0; k < 6; k++) columns[k].open(kOffsets[k + 1] + 1);
  }

  static LIMBSLICE_INLINE Limbs shift_highs(const Column (&columns)[6]) {
    Limbs result;
    result.limb[0] = Isa::multiply_add(columns[5].high(), Isa::real(kWrap), columns[0].low());
    LIMBSLICE_UNROLL
    for (int k = 1; k < 6; k++) result.limb[k] = columns[k].low() + columns[k - 1].high();
    return result;
  }

  static LIMBSLICE_INLINE Limbs reduce(const Column (&columns)[6]) {
    return carry(shift_highs(columns));
  }
};

}  // namespace
}  // namespace limbslice
