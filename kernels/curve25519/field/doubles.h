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
    return sum_columns([&](Column& column, int k) LIMBSLICE_ALWAYS {
      LIMBSLICE_UNROLL
      for (int i = 0; i < 6; i++) {
        column.add_product(a.limb[i], i <= k ? b.limb[k - i] : wrap(b.limb[k + 6 - i]));
      }
    });
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    return sum_columns([&](Column& column, int k) LIMBSLICE_ALWAYS {
      LIMBSLICE_UNROLL
      for (int i = 0; i < 6; i++) {
        const int j = (k + 6 - i) % 6;
        if (j < i) continue;
        column.add_product(i == j ? a.limb[i] : a.limb[i] + a.limb[i],
                           i <= k ? a.limb[j] : wrap(a.limb[j]));
      }
    });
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

  static LIMBSLICE_INLINE Real wrap(const Real& a) { return a * Isa::real(kWrap); }

  static LIMBSLICE_INLINE Real with_high_from_below(const Column (&columns)[6], int k) {
    return k == 0 ? Isa::multiply_add(columns[5].high(), Isa::real(kWrap), columns[0].low())
                  : columns[k].low() + columns[k - 1].high();
  }

  static LIMBSLICE_INLINE Limbs shift_highs(const Column (&columns)[6]) {
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 6; k++) result.limb[k] = with_high_from_below(columns, k);
    return result;
  }

  // A column takes the high part of the one before, and is then centred. Column 5 goes first, as
  // it needs no wrapped limbs, and is closed last. Rounding one bit above the next limb doubles
  // the room in a column.
  static LIMBSLICE_INLINE Limbs sum_columns(auto add_products) {
    Column sums[6];
    Column centred[6];
    const auto sum = [&](int k) LIMBSLICE_ALWAYS {
      sums[k].open(kOffsets[k + 1] + 1);
      add_products(sums[k], k);
    };
    Limbs result;
    sum(5);
    LIMBSLICE_UNROLL
    for (int k = 0; k < 6; k++) {
      if (k < 5) sum(k);
      centred[k] = Base::centred(with_high_from_below(sums, k), kOffsets[k + 1]);
      if (k > 0) result.limb[k] = with_high_from_below(centred, k);
    }
    result.limb[0] = with_high_from_below(centred, 0);
    return result;
  }
};

}  // namespace
}  // namespace limbslice
