// 2^251 - 9, the prime of Curve1174. OpenSSL has no algorithm for it, so only the tests and the
// benchmark's table of fields use it.
#pragma once

#include "kernels/curve25519/field/radix29.h"
#include "kernels/field/mulx.h"

namespace limbslice {
namespace {

constexpr Modulus kP1174 =
    make_modulus(hex_constant("07fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7"));

// Works modulo 1024p = 2^261 - 9216. What wraps into limb 0 is about 60 times as large as for
// 2^255 - 19, and needs one more carry.
template <LaneIsa Isa>
struct P1174Radix29 : P25519Radix29<Isa, kP1174, 9216> {
  using Base = P25519Radix29<Isa, kP1174, 9216>;
  using typename Base::Limbs;
  static constexpr uint64_t limb_bound(int index) { return (1 << 28) + (index == 1 ? 2 : 0); }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return carry_lowest(Base::multiply(a, b));
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return carry_lowest(Base::square(a)); }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    return carry_lowest(Base::template multiply_small<kFactor>(a));
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) { return multiply_small<1>(a); }

  // For a prime this small, the shared conversion only brings a value below 2^256.
  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    Base::to_words(out, a);
    for (int lane = 0; lane < Isa::kLanes; lane++) out[lane] = reduce(out[lane], kP1174);
  }

 private:
  static LIMBSLICE_INLINE Limbs carry_lowest(Limbs a) {
    typename Base::Carry carry;
    a.limb[0] = carry.take(a.limb[0]);
    a.limb[1] = a.limb[1] + carry.value();
    return a;
  }
};

#ifdef __x86_64__
// Four full words, below 2^255 + 2^24. It works modulo 16p = 2^255 - 144.
struct P1174Mulx : FullWords<4> {
  static constexpr const Modulus<4>& kModulus = kP1174;
  static constexpr int kMontgomeryBits = 0;
  static constexpr bool kInlineProducts = true;
  static constexpr int kMaxMagnitude = 1;
  static constexpr int kMaxProduct = 1;
  static constexpr int sum_magnitude(int /*a*/, int /*b*/) { return 1; }
  static constexpr int difference_magnitude(int /*a*/, int /*b*/) { return 1; }

  template <int = 1, int = 1>
  static LIMBSLICE_INLINE Limbs add(Limbs r, const Limbs& b) {
    uint64_t top = 0;
    __asm__(LIMBSLICE_ADD_WORDS "adc $0, %[top]"
            : LIMBSLICE_UPDATES(r.limb), [top] "+&r"(top)
            : LIMBSLICE_READS(b.limb)
            : "cc");
    return fold_top(r, top);
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    return add(a, limbs_of(modular_subtract({}, reduce(value_of(b), kP1174), kP1174)));
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return fold(multiply_wide(a, b));
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return fold(square_wide(a)); }
  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) { return a; }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    *out = reduce(value_of(a), kP1174);
  }

 private:
  static LIMBSLICE_INLINE Limbs fold_top(Limbs r, uint64_t top) {
    const uint64_t addend = 144 * (2 * top + (r.limb[3] >> 63));
    r.limb[3] &= low_mask(63);
    __asm__(LIMBSLICE_ADD_WORDS
            : LIMBSLICE_UPDATES(r.limb)
            : [b0] "r"(addend), [b1] "i"(0), [b2] "i"(0), [b3] "i"(0)
            : "cc");
    return r;
  }

  static LIMBSLICE_INLINE Limbs fold(WideProduct t) {
    add_row(t.word, 2 * 144, FourWords{{t.word[4], t.word[5], t.word[6], t.word[7]}});
    return fold_top({{t.word[0], t.word[1], t.word[2], t.word[3]}}, t.word[4]);
  }
};
#endif

}  // namespace
}  // namespace limbslice
