// 2^255 - 19 in four full words. Magnitude 1 is below 2^255 + 2^24, and 2 is any 256-bit value.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/field/mulx.h"

namespace limbslice {
namespace {

struct P25519Mulx : FullWords<4> {
  static constexpr const Modulus<4>& kModulus = kP25519;
  static constexpr int kMontgomeryBits = 0;
  static constexpr bool kInlineProducts = true;
  static constexpr int kMaxMagnitude = 2;
  static constexpr int kMaxProduct = 4;
  static constexpr int sum_magnitude(int /*a*/, int /*b*/) { return 2; }
  static constexpr int difference_magnitude(int /*a*/, int /*b*/) { return 2; }

  // A carry is worth 38. Adding it can carry again only if both operands are within 38 of 2^256,
  // and what is then left is below 38.
  template <int A, int B>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    Limbs r = a;
    uint64_t fold = 0;
    __asm__(LIMBSLICE_ADD_WORDS
            "sbb %[fold], %[fold]; and $38, %k[fold]\n\t"
            "add %[fold], %[r0]; adc $0, %[r1]; adc $0, %[r2]; adc $0, %[r3]\n\t"
            ".if %c[twice]\n\tsbb %[fold], %[fold]; and $38, %k[fold]; add %[fold], %[r0]\n\t.endif"
            : LIMBSLICE_UPDATES(r.limb), [fold] "+&r"(fold)
            : LIMBSLICE_READS(b.limb), [twice] "i"(A > 1 && B > 1 ? 1 : 0)
            : "cc");
    return r;
  }

  // Likewise a second borrow needs b within 38 of 2^256.
  template <int A, int B>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    Limbs r = a;
    uint64_t fold = 0;
    __asm__(LIMBSLICE_SUBTRACT_WORDS
            "sbb %[fold], %[fold]; and $38, %k[fold]\n\t"
            "sub %[fold], %[r0]; sbb $0, %[r1]; sbb $0, %[r2]; sbb $0, %[r3]\n\t"
            ".if %c[twice]\n\tsbb %[fold], %[fold]; and $38, %k[fold]; sub %[fold], %[r0]\n\t.endif"
            : LIMBSLICE_UPDATES(r.limb), [fold] "+&r"(fold)
            : LIMBSLICE_READS(b.limb), [twice] "i"(B > 1 ? 1 : 0)
            : "cc");
    return r;
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return reduce(multiply_wide(a, b));
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return reduce(square_wide(a)); }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    static_assert(19 * 2 * uint64_t{kFactor} < 1 << 24);
    uint64_t t[5];
    first_row(t, kFactor, a);
    return fold_top({{t[0], t[1], t[2], t[3]}}, t[4]);
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) { return fold_top(a, 0); }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    *out = reduce_once(value_of(carry(a)), kModulus);
  }

 private:
  // Folds every bit from 255 up, so the sum cannot carry out.
  static LIMBSLICE_INLINE Limbs fold_top(Limbs r, uint64_t top) {
    __asm__(
        "bt $63, %[r3]; adc %[top], %[top]; btr $63, %[r3]; imul $19, %[top], %[top]\n\t"
        "add %[top], %[r0]; adc $0, %[r1]; adc $0, %[r2]; adc $0, %[r3]"
        : LIMBSLICE_UPDATES(r.limb), [top] "+&r"(top)
        :
        : "cc");
    return r;
  }

  // The low half plus 38 times the high half, whose top word is at most 38.
  static LIMBSLICE_INLINE Limbs reduce(WideProduct t) {
    uint64_t low;
    __asm__(
        "xor %k[low], %k[low]\n\t"
        "mulx %[t4], %[low], %[t4]; adcx %[low], %[r0]; adox %[t4], %[r1]\n\t"
        "mulx %[t5], %[low], %[t5]; adcx %[low], %[r1]; adox %[t5], %[r2]\n\t"
        "mulx %[t6], %[low], %[t6]; adcx %[low], %[r2]; adox %[t6], %[r3]\n\t"
        "mulx %[t7], %[low], %[t7]; mov $0, %k[t4]\n\t"
        "adcx %[low], %[r3]; adox %[t4], %[t7]; adcx %[t4], %[t7]"
        : LIMBSLICE_UPDATES(t.word), [t4] "+&r"(t.word[4]), [t5] "+&r"(t.word[5]),
          [t6] "+&r"(t.word[6]), [t7] "+&r"(t.word[7]), [low] "=&r"(low)
        : "d"(uint64_t{38})
        : "cc");
    return fold_top({{t.word[0], t.word[1], t.word[2], t.word[3]}}, t.word[7]);
  }
};

}  // namespace
}  // namespace limbslice
