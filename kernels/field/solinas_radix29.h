// A Solinas prime in nine signed 29-bit limbs, in Montgomery form with R = 2^261.
#pragma once

#include "kernels/field/radix29.h"
#include "kernels/field/solinas.h"

namespace limbslice {
namespace {

template <const Modulus& kPrime, LaneIsa Isa>
struct SolinasRadix29 : Radix29<Isa> {
  using Base = Radix29<Isa>;
  using typename Base::Carry;
  using typename Base::Limbs;
  using typename Base::Vector;
  static constexpr const Modulus& kModulus = kPrime;
  static constexpr int kMontgomeryBits = 261;
  static constexpr int kLoadMagnitude = 1;
  static constexpr uint64_t limb_bound(int index) { return index == 8 ? 1 << 24 : 1 << 28; }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return reduce(typename Base::Product{a, b});
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return reduce(typename Base::Square{a}); }

  // Takes away the multiple of p that the top limb shows, then carries upward.
  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    constexpr uint64_t kHalf = 1 << 23;
    constexpr uint64_t kExcess = 1 << 8;
    const Vector top = a.limb[8] + (kHalf + (kExcess << 24));
    const Vector t = (top >> 24) - kExcess;
    Limbs result = a;
    result.limb[0] = a.limb[0] + t;
    LIMBSLICE_UNROLL
    for (const auto [sign, exponent] : kTerms.term) {
      result.limb[exponent / 29] = add_shifted(result.limb[exponent / 29], -sign, t, exponent % 29);
    }
    Carry carry;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 8; k++) result.limb[k] = carry.take(result.limb[k]);
    result.limb[8] = (top & low_mask(24)) - kHalf + carry.value();
    return result;
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    return carry(Base::split_words(words, kMontgomeryBits - 256));
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, Base::kOffsets, kModulus);
  }

 private:
  static constexpr SolinasTerms kTerms{kPrime};

  // For each quotient digit q, q * (p + 1) is four shifts. The last digit is centred, which centres
  // the result.
  static LIMBSLICE_INLINE Limbs reduce(const auto& column) {
    Limbs result;
    Vector q[9];
    Carry carry;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 17; k++) {
      Vector sum = column(k);
      if (k >= 8) sum = sum + (q[k - 8] << 24);  // 2^256
      LIMBSLICE_UNROLL
      for (const auto [sign, exponent] : kTerms.term) {
        const int i = k - exponent / 29;
        if (i >= 0 && i < 9) sum = add_shifted(sum, sign, q[i], exponent % 29);
      }
      if (k < 8) {
        q[k] = carry.template take<0>(sum);
      } else {
        (k == 8 ? q[8] : result.limb[k - 9]) = carry.take(sum);
      }
    }
    result.limb[8] = carry.value();
    return result;
  }
};

}  // namespace
}  // namespace limbslice
