// The SM2 prime in five 52-bit limbs, in Montgomery form with R = 2^260. Values stay below 2^257.
#pragma once

#include "kernels/field/ifma_product.h"
#include "kernels/sm2/constants.h"

namespace limbslice {
namespace {

template <LaneIsa IsaType>
struct Sm2Ifma : IfmaField<Sm2Ifma<IsaType>, IsaType> {
  using Isa = IsaType;
  using Vector = typename Isa::Vector;
  using Limbs = LimbArray<Vector, 5>;
  static constexpr const Modulus& kModulus = kSm2Prime;
  static constexpr int kMontgomeryBits = 260;
  static constexpr bool kSigned = false;
  static constexpr int kLoadMagnitude = 1;
  static constexpr int kOffsets[5] = {0, 52, 104, 156, 208};
  static constexpr uint64_t kMask = low_mask(52);
  static constexpr uint64_t limb_bound(int index) { return index == 4 ? low_mask(49) : kMask; }

  template <int, int>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    Limbs sum;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) sum.limb[i] = a.limb[i] + b.limb[i];
    return carry(sum);
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    Limbs difference;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) difference.limb[i] = a.limb[i] + 4 * kPrime[i] - b.limb[i];
    return carry(difference);
  }

  // Also folds the top limb, with 2^256 = 2^224 + (2^96 - 2^64) + 1.
  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    const Vector t = a.limb[4] >> 48;
    const Vector middle = Isa::add_low_product(a.limb[1], t, Isa::splat(low_mask(32) << 12));
    return carry_upward(
        {{a.limb[0] + t, middle, a.limb[2], a.limb[3], (a.limb[4] & low_mask(48)) + (t << 16)}});
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) a.limb[i] = words.bits(kOffsets[i] - (kMontgomeryBits - 256), 52);
    return carry(a);
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, kOffsets, kModulus);
  }

  // p = -1 mod 2^52, so a column's own low bits are its quotient digit q. Limb 0 of p + 1 is zero.
  static LIMBSLICE_INLINE Limbs reduce(IfmaProduct<Isa>& product) {
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) {
      const Vector column = product.low[i] + product.high[i];
      product.high[i + 1] = product.high[i + 1] + (column >> 52);
      LIMBSLICE_UNROLL
      for (int j = 1; j < 5; j++) {
        product.add(i + j, column & kMask, Isa::splat(kPrime[j] + (j == 1 ? 1 : 0)));
      }
    }
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) result.limb[k] = product.low[k + 5] + product.high[k + 5];
    return carry_upward(result);
  }

 private:
  static constexpr uint64_t kPrime[5] = {kMask, kMask - (low_mask(32) << 12), kMask, kMask,
                                         low_mask(48) - (1 << 16)};

  static LIMBSLICE_INLINE Limbs carry_upward(Limbs a) {
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) {
      a.limb[i + 1] = a.limb[i + 1] + (a.limb[i] >> 52);
      a.limb[i] = a.limb[i] & kMask;
    }
    return a;
  }
};

}  // namespace
}  // namespace limbslice
