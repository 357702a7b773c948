// A Solinas prime in signed 29-bit limbs, in Montgomery form: nine for 256 bits, and 14 for 384.
#pragma once

#include "kernels/field/radix29.h"
#include "kernels/field/solinas.h"

namespace limbslice {
namespace {

template <const auto& kPrime, LaneIsa Isa, class U = decltype(kPrime.value),
          int kCount = U::kBits / 29 + 1>
struct SolinasRadix29 : Radix29<Isa, kCount> {
  using Base = Radix29<Isa, kCount>;
  using typename Base::Carry;
  using typename Base::Limbs;
  using typename Base::Vector;
  static constexpr const auto& kModulus = kPrime;
  static constexpr int kMontgomeryBits = 29 * kCount;
  static constexpr int kLoadMagnitude = 1;
  static constexpr int kTop = kCount - 1;
  static constexpr int kTopBits = U::kBits - 29 * kTop;  // of p
  static constexpr uint64_t limb_bound(int index) { return 1 << (index == kTop ? kTopBits : 28); }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return reduce(typename Base::Product{a, b});
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return reduce(typename Base::Square{a}); }

  // Takes away the multiple of p that the top limb shows, then carries upward.
  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    constexpr uint64_t kHalf = 1 << (kTopBits - 1);
    constexpr uint64_t kExcess = 1 << 8;
    const Vector top = a.limb[kTop] + (kHalf + (kExcess << kTopBits));
    const Vector t = (top >> kTopBits) - kExcess;
    Limbs result = a;
    result.limb[0] = a.limb[0] + t;
    LIMBSLICE_UNROLL
    for (const auto [sign, exponent] : kTerms.term) {
      result.limb[exponent / 29] = add_shifted(result.limb[exponent / 29], -sign, t, exponent % 29);
    }
    Carry carry;
    LIMBSLICE_UNROLL
    for (int k = 0; k < kTop; k++) result.limb[k] = carry.take(result.limb[k]);
    result.limb[kTop] = (top & low_mask(kTopBits)) - kHalf + carry.value();
    return result;
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa, U::kWords>& words) {
    return carry(Base::split_words(words, kMontgomeryBits - U::kBits));
  }

  static LIMBSLICE_INLINE void to_words(U* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, Base::kOffsets, kModulus);
  }

 private:
  static constexpr SolinasTerms kTerms{kPrime};

  // For each quotient digit q, q * (p + 1) is four shifts. The last digit is centred, which centres
  // the result.
  static LIMBSLICE_INLINE Limbs reduce(const auto& column) {
    Limbs result;
    Vector q[kCount];
    Carry carry;
    LIMBSLICE_UNROLL
    for (int k = 0; k < kTop + kCount; k++) {
      Vector sum = column(k);
      if (k >= kTop) sum = sum + (q[k - kTop] << kTopBits);
      LIMBSLICE_UNROLL
      for (const auto [sign, exponent] : kTerms.term) {
        const int i = k - exponent / 29;
        if (i >= 0 && i < kCount) sum = add_shifted(sum, sign, q[i], exponent % 29);
      }
      if (k < kTop) {
        q[k] = carry.template take<0>(sum);
      } else {
        (k == kTop ? q[kTop] : result.limb[k - kCount]) = carry.take(sum);
      }
    }
    result.limb[kTop] = carry.value();
    return result;
  }
};

}  // namespace
}  // namespace limbslice
