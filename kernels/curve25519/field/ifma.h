// 2^255 - 19 in five 51-bit limbs, for a 52-bit multiplier.
#pragma once

#include "kernels/curve25519/field/radix51.h"
#include "kernels/field/ifma_product.h"

namespace limbslice {
namespace {

template <LaneIsa Isa>
struct P25519Ifma : Radix51<Isa>, IfmaField<P25519Ifma<Isa>, Isa> {
  using Base = Radix51<Isa>;
  using typename Base::Limbs;
  using typename Base::Vector;

  template <int, int>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    return carry(Base::raw_sum(a, b));
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    return carry(Base::template raw_difference<2>(a, b));
  }

  // b + a or b - a, by the sign of each of four lanes.
  template <int... kSigns>
  static LIMBSLICE_INLINE Limbs scale_lanes_and_add(const Limbs& a, const Limbs& b) {
    static_assert(((kSigns * kSigns == 1) && ...));
    constexpr int kSign[4] = {kSigns...};
    const Limbs difference = Base::template raw_difference<2>(b, a);
    Limbs result = Base::raw_sum(a, b);
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) {
      result.limb[i] = Isa::template shuffle<2 - 2 * kSign[0], 3 - 2 * kSign[1], 4 - 2 * kSign[2],
                                             5 - 2 * kSign[3]>(result.limb[i], difference.limb[i]);
    }
    return carry(result);
  }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    IfmaProduct<Isa> product;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) product.add(i, a.limb[i], Isa::splat(kFactor));
    return reduce(product);
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    Limbs result;
    result.limb[0] = Isa::add_low_product(a.limb[0] & Base::kMask, a.limb[4] >> 51, Isa::splat(19));
    LIMBSLICE_UNROLL
    for (int i = 1; i < 5; i++) result.limb[i] = (a.limb[i] & Base::kMask) + (a.limb[i - 1] >> 51);
    return result;
  }

  static LIMBSLICE_INLINE Limbs reduce(const IfmaProduct<Isa>& product) {
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) {
      const Vector wrapped = product.low[k + 5] + (product.high[k + 5] << 1);
      result.limb[k] =
          product.low[k] + wrapped + ((product.high[k] + wrapped) << 1) + (wrapped << 4);  // 19
    }
    return carry(result);
  }
};

}  // namespace
}  // namespace limbslice
