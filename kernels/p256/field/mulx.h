// The P-256 prime in four full words.
#pragma once

#include "kernels/field/montgomery_mulx.h"
#include "kernels/p256/constants.h"

namespace limbslice {
namespace {

// p = -1 mod 2^64, so the low word is the quotient digit q, and q * (p + 1) / 2^64 is
// q * 2^32 + q * 2^128 * the top word of p.
struct P256MulxReduction {
  static LIMBSLICE_INLINE FourWords step(const FourWords& a) {
    const uint64_t q = a.limb[0];
    FourWords r = {{a.limb[1], a.limb[2], a.limb[3]}};
    uint64_t low;
    __asm__(
        "mulx %[p3], %[low], %[r3]\n\t"
        "add %[b0], %[r0]; adc %[b1], %[r1]; adc %[low], %[r2]; adc $0, %[r3]"
        : [r0] "+&r"(r.limb[0]), [r1] "+&r"(r.limb[1]), [r2] "+&r"(r.limb[2]),
          [r3] "=&r"(r.limb[3]), [low] "=&r"(low)
        : "d"(q), [p3] "m"(kP256Prime.value.word[3]), [b0] "r"(q << 32), [b1] "r"(q >> 32)
        : "cc");
    return r;
  }
};

using P256Mulx = MontgomeryMulx<kP256Prime, P256MulxReduction>;

}  // namespace
}  // namespace limbslice
