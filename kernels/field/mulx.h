// 256 by 256-bit products with MULX, which leaves the carry flag alone.
// They avoid ADOX: it gains about 1%, and Bochs 2.7, which checks the IFMA kernels, gets it wrong.
#pragma once

#include "kernels/field/full_words.h"

namespace limbslice {
namespace {

struct WideProduct {
  uint64_t word[8];
};

// (t0..t4) = (t0..t3) + a * b: the low halves of the products, and then the high ones
LIMBSLICE_INLINE void add_row(uint64_t* t, uint64_t a, const FourWords& b) {
  uint64_t low;
  uint64_t high[3];
  __asm__(
      "mulx %[b0], %[low], %[h0]; add %[low], %[t0]\n\t"
      "mulx %[b1], %[low], %[h1]; adc %[low], %[t1]\n\t"
      "mulx %[b2], %[low], %[h2]; adc %[low], %[t2]\n\t"
      "mulx %[b3], %[low], %[t4]; adc %[low], %[t3]; adc $0, %[t4]\n\t"
      "add %[h0], %[t1]; adc %[h1], %[t2]; adc %[h2], %[t3]; adc $0, %[t4]"
      : [t0] "+&r"(t[0]), [t1] "+&r"(t[1]), [t2] "+&r"(t[2]), [t3] "+&r"(t[3]), [t4] "=&r"(t[4]),
        [low] "=&r"(low), [h0] "=&r"(high[0]), [h1] "=&r"(high[1]), [h2] "=&r"(high[2])
      : "d"(a), [b0] "m"(b.limb[0]), [b1] "m"(b.limb[1]), [b2] "m"(b.limb[2]), [b3] "m"(b.limb[3])
      : "cc");
}

// (t0..t4) = a * b
LIMBSLICE_INLINE void first_row(uint64_t* t, uint64_t a, const FourWords& b) {
  uint64_t low;
  __asm__(
      "mulx %[b0], %[t0], %[t1]\n\t"
      "mulx %[b1], %[low], %[t2]; add %[low], %[t1]\n\t"
      "mulx %[b2], %[low], %[t3]; adc %[low], %[t2]\n\t"
      "mulx %[b3], %[low], %[t4]; adc %[low], %[t3]; adc $0, %[t4]"
      : [t0] "=&r"(t[0]), [t1] "=&r"(t[1]), [t2] "=&r"(t[2]), [t3] "=&r"(t[3]), [t4] "=&r"(t[4]),
        [low] "=&r"(low)
      : "d"(a), [b0] "m"(b.limb[0]), [b1] "m"(b.limb[1]), [b2] "m"(b.limb[2]), [b3] "m"(b.limb[3])
      : "cc");
}

LIMBSLICE_INLINE WideProduct multiply_wide(const FourWords& a, const FourWords& b) {
  WideProduct t;
  first_row(t.word, a.limb[0], b);
  LIMBSLICE_UNROLL
  for (int i = 1; i < 4; i++) add_row(t.word + i, a.limb[i], b);
  return t;
}

// The six cross products, doubled, and then the four squares.
LIMBSLICE_INLINE WideProduct square_wide(const FourWords& a) {
  WideProduct t;
  uint64_t low;
  uint64_t high;
  __asm__(
      "mov %[a0], %%rdx\n\t"
      "mulx %[a1], %[t1], %[t2]\n\t"
      "mulx %[a2], %[low], %[t3]; add %[low], %[t2]\n\t"
      "mulx %[a3], %[low], %[t4]; adc %[low], %[t3]\n\t"
      "mov %[a3], %%rdx\n\t"
      "mulx %[a1], %[low], %[t5]; adc %[low], %[t4]\n\t"
      "mulx %[a2], %[low], %[t6]; adc %[low], %[t5]; adc $0, %[t6]\n\t"
      "mov %[a1], %%rdx\n\t"
      "mulx %[a2], %[low], %[high]\n\t"
      "add %[low], %[t3]; adc %[high], %[t4]; adc $0, %[t5]; adc $0, %[t6]\n\t"
      "xor %k[t7], %k[t7]\n\t"
      "add %[t1], %[t1]; adc %[t2], %[t2]; adc %[t3], %[t3]; adc %[t4], %[t4]\n\t"
      "adc %[t5], %[t5]; adc %[t6], %[t6]; adc %[t7], %[t7]\n\t"
      "mov %[a0], %%rdx; mulx %%rdx, %[t0], %[high]; add %[high], %[t1]\n\t"
      "mov %[a1], %%rdx; mulx %%rdx, %[low], %[high]; adc %[low], %[t2]; adc %[high], %[t3]\n\t"
      "mov %[a2], %%rdx; mulx %%rdx, %[low], %[high]; adc %[low], %[t4]; adc %[high], %[t5]\n\t"
      "mov %[a3], %%rdx; mulx %%rdx, %[low], %[high]; adc %[low], %[t6]; adc %[high], %[t7]"
      : [t0] "=&r"(t.word[0]), [t1] "=&r"(t.word[1]), [t2] "=&r"(t.word[2]), [t3] "=&r"(t.word[3]),
        [t4] "=&r"(t.word[4]), [t5] "=&r"(t.word[5]), [t6] "=&r"(t.word[6]), [t7] "=&r"(t.word[7]),
        [low] "=&r"(low), [high] "=&r"(high)
      : [a0] "m"(a.limb[0]), [a1] "m"(a.limb[1]), [a2] "m"(a.limb[2]), [a3] "m"(a.limb[3])
      : "rdx", "cc");
  return t;
}

// Operands for assembly that updates four words in place, and that reads four more.
#define LIMBSLICE_UPDATES(r) \
  [r0] "+&r"((r)[0]), [r1] "+&r"((r)[1]), [r2] "+&r"((r)[2]), [r3] "+&r"((r)[3])
#define LIMBSLICE_READS(b) \
  [b0] "rm"((b)[0]), [b1] "rm"((b)[1]), [b2] "rm"((b)[2]), [b3] "rm"((b)[3])
#define LIMBSLICE_ADD_WORDS \
  "add %[b0], %[r0]; adc %[b1], %[r1]; adc %[b2], %[r2]; adc %[b3], %[r3]\n\t"
#define LIMBSLICE_SUBTRACT_WORDS \
  "sub %[b0], %[r0]; sbb %[b1], %[r1]; sbb %[b2], %[r2]; sbb %[b3], %[r3]\n\t"

}  // namespace
}  // namespace limbslice
