// The SM2 prime in four full words, with its arithmetic in assembly. Values stay below p.
#pragma once

#include "kernels/field/montgomery_words.h"
#include "kernels/field/mulx.h"
#include "kernels/sm2/constants.h"

namespace limbslice {
namespace {

// Operands that hold p or zero. Words 0 and 2 of p are all ones, and word 1 is their top half.
#define LIMBSLICE_MASKED_PRIME(mask) \
  [b0] "r"(mask), [b1] "r"((mask) << 32), [b2] "r"(mask), [b3] "r"((mask) & kModulus.value.word[3])

struct Sm2Mulx : MontgomeryWords<kSm2Prime> {
  // Needs only a + b < 2p.
  template <int = 1, int = 1>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    Limbs r = a;
    uint64_t carry = 0;
    __asm__(LIMBSLICE_ADD_WORDS "adc $0, %[carry]"
            : LIMBSLICE_UPDATES(r.limb), [carry] "+&r"(carry)
            : LIMBSLICE_READS(b.limb)
            : "cc");
    Limbs reduced = r;
    __asm__(
        "sub $-1, %[r0]; sbb %[p1], %[r1]; sbb $-1, %[r2]; sbb %[p3], %[r3]; sbb $0, %[carry]\n\t"
        "cmovc %[b0], %[r0]; cmovc %[b1], %[r1]; cmovc %[b2], %[r2]; cmovc %[b3], %[r3]"
        : LIMBSLICE_UPDATES(reduced.limb), [carry] "+&r"(carry)
        : [b0] "r"(r.limb[0]), [b1] "r"(r.limb[1]), [b2] "r"(r.limb[2]), [b3] "r"(r.limb[3]),
          [p1] "m"(kModulus.value.word[1]), [p3] "m"(kModulus.value.word[3])
        : "cc");
    return reduced;
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    Limbs r = a;
    uint64_t mask = 0;
    __asm__(LIMBSLICE_SUBTRACT_WORDS "sbb %[mask], %[mask]"
            : LIMBSLICE_UPDATES(r.limb), [mask] "+&r"(mask)
            : LIMBSLICE_READS(b.limb)
            : "cc");
    __asm__(LIMBSLICE_ADD_WORDS : LIMBSLICE_UPDATES(r.limb) : LIMBSLICE_MASKED_PRIME(mask) : "cc");
    return r;
  }

  static LIMBSLICE_INLINE Limbs half(Limbs r) {
    const uint64_t odd = mask_from_bit(r.limb[0] & 1);
    __asm__(LIMBSLICE_ADD_WORDS "rcr %[r3]; rcr %[r2]; rcr %[r1]; rcr %[r0]"
            : LIMBSLICE_UPDATES(r.limb)
            : LIMBSLICE_MASKED_PRIME(odd)
            : "cc");
    return r;
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return reduce(multiply_wide(a, b));
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return reduce(square_wide(a)); }

 private:
  // p = -1 mod 2^64, so the low word is the quotient digit q, and q * (p + 1) / 2^64 is
  // q * 2^192 - q * 2^160 - q * (2^32 - 1). The low half ends at most p, and the high is below p.
  static LIMBSLICE_INLINE Limbs reduce(const WideProduct& t) {
    Limbs r = {{t.word[0], t.word[1], t.word[2], t.word[3]}};
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) {
      const uint64_t q = r.limb[0];
      r = {{r.limb[1], r.limb[2], r.limb[3], q}};
      uint64_t low = q << 32;
      uint64_t high = q >> 32;
      __asm__("sub %[r3], %[b0]; sbb $0, %[b1]\n\t" LIMBSLICE_SUBTRACT_WORDS
              : LIMBSLICE_UPDATES(r.limb), [b0] "+&r"(low), [b1] "+&r"(high)
              : [b2] "r"(q << 32), [b3] "r"(q >> 32)
              : "cc");
    }
    return add(r, {{t.word[4], t.word[5], t.word[6], t.word[7]}});
  }
};

}  // namespace
}  // namespace limbslice
