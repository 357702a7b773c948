// The SM2 prime in four full words.
#pragma once

#include "kernels/field/montgomery_mulx.h"
#include "kernels/sm2/constants.h"

namespace limbslice {
namespace {

// p = -1 mod 2^64, so the low word is the quotient digit q, and q * (p + 1) / 2^64 is
// q * 2^192 - q * 2^160 - q * (2^32 - 1).
struct Sm2MulxReduction {
  static LIMBSLICE_INLINE FourWords step(const FourWords& a) {
    const uint64_t q = a.limb[0];
    FourWords r = {{a.limb[1], a.limb[2], a.limb[3], q}};
    uint64_t low = q << 32;
    uint64_t high = q >> 32;
    __asm__("sub %[r3], %[b0]; sbb $0, %[b1]\n\t" LIMBSLICE_SUBTRACT_WORDS
            : LIMBSLICE_UPDATES(r.limb), [b0] "+&r"(low), [b1] "+&r"(high)
            : [b2] "r"(q << 32), [b3] "r"(q >> 32)
            : "cc");
    return r;
  }
};

using Sm2Mulx = MontgomeryMulx<kSm2Prime, Sm2MulxReduction>;

}  // namespace
}  // namespace limbslice
