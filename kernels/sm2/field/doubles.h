// The SM2 prime in six doubles of 44 bits, in Montgomery form with R = 2^264.
//
// Limbs are stored divided by R, so the upper columns of a product already have the right weight.
#pragma once

#include "kernels/field/doubles.h"
#include "kernels/sm2/constants.h"

namespace limbslice {
namespace {

template <LaneIsa Isa>
struct Sm2Doubles : Doubles<Isa> {
  using Base = Doubles<Isa>;
  using typename Base::Column;
  using typename Base::Limbs;
  using typename Base::Real;
  static constexpr const Modulus<4>& kModulus = kSm2Prime;
  static constexpr int kMontgomeryBits = 264;
  static constexpr int kLoadMagnitude = 1;
  static constexpr int kMaxProduct = 48;
  static constexpr int kOffsets[7] = {0, 44, 88, 132, 176, 220, 264};
  static constexpr int kScale = -264;
  static constexpr double limb_bound(int index) {
    return index == 5 ? 1.25 * power_of_two(255 + kScale)
                      : power_of_two(kOffsets[index + 1] - 1 + kScale) * (1 + power_of_two(-12));
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return sum_columns([&](Column& column, int k) LIMBSLICE_ALWAYS {
      LIMBSLICE_UNROLL
      for (int i = 0; i < 6; i++) {
        if (k - i >= 0 && k - i < 6) column.add_product(a.limb[i], b.limb[k - i]);
      }
    });
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    return sum_columns([&](Column& column, int k) LIMBSLICE_ALWAYS {
      LIMBSLICE_UNROLL
      for (int i = 0; i < 6; i++) {
        if (k - i < i || k - i >= 6) continue;
        column.add_product(2 * i == k ? a.limb[i] : a.limb[i] + a.limb[i], a.limb[k - i]);
      }
    });
  }

  // Also folds the top limb, with 2^256 = 2^224 + 2^96 - 2^64 + 1.
  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    const Column top = Base::centred(a.limb[5], 256 + kScale);
    const auto fold = [&](const Real& limb, double factor) LIMBSLICE_ALWAYS {
      return Isa::multiply_add(top.high(), Isa::real(factor), limb);
    };
    return carry_upward(
        {{fold(a.limb[0], power_of_two(-256)), fold(a.limb[1], -power_of_two(64 - 256)),
          fold(a.limb[2], power_of_two(96 - 256)), a.limb[3], a.limb[4],
          fold(top.low(), power_of_two(224 - 256))}});
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    return carry(Base::split_words(words, kOffsets, kMontgomeryBits - 256, kScale));
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    Base::join_words(out, a, kOffsets, kScale, kModulus);
  }

 private:
  static LIMBSLICE_INLINE Limbs carry_upward(const Limbs& a) {
    Limbs result;
    Real carry = {};
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) {
      const Column column = Base::centred(a.limb[k], kOffsets[k + 1] + kScale);
      result.limb[k] = k == 0 ? column.low() : column.low() + carry;
      carry = column.high();
    }
    result.limb[5] = a.limb[5] + carry;
    return result;
  }

  // p = -1 mod 2^64, so adding q * p cancels a whole column q and leaves q * (p + 1) further up.
  // Only the last q is centred first, as it sets the size of the result.
  static LIMBSLICE_INLINE Limbs sum_columns(auto add_products) {
    constexpr double kTopTerms = power_of_two(256) - power_of_two(224);
    Column sums[11];
    LIMBSLICE_UNROLL
    for (int k = 0; k < 11; k++) {
      Column& sum = sums[k];
      sum.open(44 * (k + 1) + 2 * kScale);
      add_products(sum, k);
      if (k >= 5) sum.add_product(sums[k - 5].low(), Isa::real(kTopTerms));
      if (k >= 2 && k < 8) sum.add_product(sums[k - 2].low(), Isa::real(-power_of_two(96)));
      if (k >= 1) sum.add_low(sums[k - 1].high());
      if (k >= 1 && k < 7) sum.add_product(sums[k - 1].low(), Isa::real(power_of_two(64)));
      if (k == 5) sum.centre();
    }
    return carry_upward({{sums[6].low(), sums[7].low(), sums[8].low(), sums[9].low(),
                          sums[10].low(), sums[10].high()}});
  }
};

}  // namespace
}  // namespace limbslice
