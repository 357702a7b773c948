// 2^255 - 19 in five unsigned 51-bit limbs, for any 64-bit target.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/field/limbs.h"

namespace limbslice {
namespace {

// The layout, which the IFMA field shares.
template <LaneIsa IsaType>
struct Radix51 {
  using Isa = IsaType;
  using Vector = typename Isa::Vector;
  using Limbs = LimbArray<Vector, 5>;
  static constexpr const Modulus<4>& kModulus = kP25519;
  static constexpr int kMontgomeryBits = 0;
  static constexpr bool kSigned = false;
  static constexpr int kLoadMagnitude = 1;
  static constexpr int kOffsets[5] = {0, 51, 102, 153, 204};
  static constexpr uint64_t kMask = low_mask(51);
  static constexpr uint64_t limb_bound(int /*index*/) { return kMask + (1 << 24); }
  static constexpr int sum_magnitude(int a, int b) { return a + b; }
  static constexpr int difference_magnitude(int a, int b) { return a + b + 1; }

  template <int, int>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    Limbs sum;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) sum.limb[i] = a.limb[i] + b.limb[i];
    return sum;
  }

  // a + (B + 1)p - b
  template <int, int B>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    Limbs difference;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) {
      difference.limb[i] = a.limb[i] + (B + 1) * (i == 0 ? kMask - 18 : kMask) - b.limb[i];
    }
    return difference;
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) a.limb[i] = words.bits(kOffsets[i], 51);
    return a;
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, kOffsets, kModulus);
  }
};

template <LaneIsa Isa>
struct P25519Radix51 : Radix51<Isa> {
  using Base = Radix51<Isa>;
  using Base::kMask;
  using typename Base::Limbs;
  using typename Base::Vector;
  using Wide = typename Isa::Wide;
  static constexpr bool kInlineProducts = true;
  static constexpr int kMaxMagnitude = 16;
  static constexpr int kMaxProduct = 64;

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return sum_columns([&](int k) LIMBSLICE_ALWAYS {
      Wide sum = Isa::multiply_wide(a.limb[0], b.limb[k]);
      LIMBSLICE_UNROLL
      for (int i = 1; i < 5; i++) {
        sum = sum + Isa::multiply_wide(a.limb[i], i <= k ? b.limb[k - i] : b.limb[k + 5 - i] * 19);
      }
      return sum;
    });
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    return sum_columns([&](int k) LIMBSLICE_ALWAYS {
      Wide sum = {};
      LIMBSLICE_UNROLL
      for (int i = 0; i < 5; i++) {
        const int j = (k + 5 - i) % 5;
        if (j < i) continue;
        sum = sum + Isa::multiply_wide(i == j ? a.limb[i] : a.limb[i] * 2,
                                       i <= k ? a.limb[j] : a.limb[j] * 19);
      }
      return sum;
    });
  }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    return sum_columns(
        [&](int k) LIMBSLICE_ALWAYS { return Isa::multiply_wide(a.limb[k], Isa::splat(kFactor)); });
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) { return multiply_small<1>(a); }

 private:
  static LIMBSLICE_INLINE Limbs sum_columns(auto column) {
    Limbs result;
    Vector carry = Isa::splat(0);
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) {
      const Wide sum = column(k) + carry;
      result.limb[k] = Isa::narrow(sum & kMask);
      carry = Isa::narrow(sum >> 51);
    }
    const Vector wrapped = result.limb[0] + carry * 19;
    result.limb[0] = wrapped & kMask;
    result.limb[1] = result.limb[1] + (wrapped >> 51);
    return result;
  }
};

}  // namespace
}  // namespace limbslice
