// Any prime in full words, in Montgomery form and always below p, for any 64-bit target.
#pragma once

#include "kernels/field/full_words.h"

namespace limbslice {
namespace {

template <const auto& kPrime, class U = decltype(kPrime.value)>
struct MontgomeryWords : FullWords<U::kWords> {
  using Base = FullWords<U::kWords>;
  using Base::limbs_of, Base::value_of;
  using typename Base::Limbs;
  static constexpr const auto& kModulus = kPrime;
  static constexpr int kMontgomeryBits = U::kBits;
  static constexpr bool kInlineProducts = true;
  static constexpr int kMaxMagnitude = 1;
  static constexpr int kMaxProduct = 1;
  static constexpr int sum_magnitude(int /*a*/, int /*b*/) { return 1; }
  static constexpr int difference_magnitude(int /*a*/, int /*b*/) { return 1; }

  template <int, int>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    return limbs_of(modular_add(value_of(a), value_of(b), kModulus));
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    return limbs_of(modular_subtract(value_of(a), value_of(b), kModulus));
  }

  static LIMBSLICE_INLINE Limbs half(const Limbs& a) {
    U even = value_of(a);
    const uint64_t top = add_words(even, even, select(mask_if_even(even), {}, kModulus.value));
    return limbs_of(shift_right(even, 1, top));
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return limbs_of(montgomery_multiply(value_of(a), value_of(b), kModulus));
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return multiply(a, a); }
  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) { return a; }
  static LIMBSLICE_INLINE void to_words(U* out, const Limbs& a) { *out = value_of(a); }
};

}  // namespace
}  // namespace limbslice
