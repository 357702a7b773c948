// 2^255 - 19 in nine signed 29-bit limbs, working modulo 64p = 2^261 - 1216.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/field/radix29.h"

namespace limbslice {
namespace {

// kWrap is 2^261 modulo the prime. The bounds are those of the default.
template <LaneIsa Isa, const Modulus<4>& kPrime = kP25519, uint32_t kWrap = 1216>
struct P25519Radix29 : Radix29<Isa> {
  using Base = Radix29<Isa>;
  using typename Base::Carry;
  using typename Base::Limbs;
  using typename Base::Vector;
  static constexpr const Modulus<4>& kModulus = kPrime;
  static constexpr int kMontgomeryBits = 0;
  static constexpr int kLoadMagnitude = 2;
  static constexpr uint64_t limb_bound(int index) { return (1 << 28) + (index == 0 ? 3 << 21 : 0); }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return reduce(typename Base::Product{a, b});
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return reduce(typename Base::Square{a}); }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    Limbs result;
    Carry top;
    Carry carry;
    const auto column = [&](int k) LIMBSLICE_ALWAYS {
      return kFactor == 1 ? a.limb[k] : Isa::multiply_signed(a.limb[k], Isa::splat(kFactor));
    };
    const Vector rest_of_top = top.take(column(8));
    result.limb[0] = carry.take(column(0) + wrap(top.value()));
    LIMBSLICE_UNROLL
    for (int k = 1; k < 8; k++) result.limb[k] = carry.take(column(k));
    close(result, carry, rest_of_top);
    return result;
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) { return multiply_small<1>(a); }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    return Base::split_words(words, 0);
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, Base::kOffsets, kModulus);
  }

 private:
  static LIMBSLICE_INLINE Vector wrap(const Vector& a) {
    return Isa::multiply_signed(a, Isa::splat(kWrap));
  }

  static LIMBSLICE_INLINE void close(Limbs& result, Carry& carry, const Vector& top) {
    result.limb[8] = carry.take(top);
    result.limb[0] = result.limb[0] + wrap(carry.value());
  }

  // Column 8 is split first, so that the carry that wraps last is small. A high column wraps as
  // two 32-bit halves, which needs no carry chain: 2^32 is 8 in the next limb.
  static LIMBSLICE_INLINE Limbs reduce(const auto& column) {
    Limbs result;
    Carry top;
    Carry carry;
    const Vector rest_of_top = top.take(column(8));
    Vector from_previous = Isa::splat(0);
    LIMBSLICE_UNROLL
    for (int k = 0; k < 8; k++) {
      const Vector high = k == 0 ? column(9) + top.value() : column(k + 9);
      result.limb[k] = carry.take(column(k) + from_previous + Isa::multiply_low_half(high, kWrap));
      from_previous = Isa::multiply_high_half(high, 8 * kWrap);
    }
    close(result, carry, rest_of_top + from_previous);
    return result;
  }
};

}  // namespace
}  // namespace limbslice
