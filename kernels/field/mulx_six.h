// 384 by 384-bit products with MULX. Like those of mulx.h, they avoid ADOX.
//
// The products of every other word of b do not overlap. So a row is two chains of additions, which
// need no registers to keep the high halves in.
#pragma once

#include "kernels/field/full_words.h"

namespace limbslice {
namespace {

using SixWords = FullWords<6>::Limbs;

struct TwelveWords {
  SixWords low, high;
};

#define LIMBSLICE_READS_SIX(b)                                                                   \
  [b0] "rm"((b)[0]), [b1] "rm"((b)[1]), [b2] "rm"((b)[2]), [b3] "rm"((b)[3]), [b4] "rm"((b)[4]), \
      [b5] "rm"((b)[5])

// (t0..t6) = (t0..t5) + a * b
LIMBSLICE_INLINE void add_row(uint64_t* t, uint64_t a, const SixWords& b) {
  uint64_t low;
  uint64_t high;
  __asm__(
      "xor %k[t6], %k[t6]\n\t"
      "mulx   (%[b]), %[low], %[high]; add %[low], %[t0]; adc %[high], %[t1]\n\t"
      "mulx 16(%[b]), %[low], %[high]; adc %[low], %[t2]; adc %[high], %[t3]\n\t"
      "mulx 32(%[b]), %[low], %[high]; adc %[low], %[t4]; adc %[high], %[t5]; adc $0, %[t6]\n\t"
      "mulx  8(%[b]), %[low], %[high]; add %[low], %[t1]; adc %[high], %[t2]\n\t"
      "mulx 24(%[b]), %[low], %[high]; adc %[low], %[t3]; adc %[high], %[t4]\n\t"
      "mulx 40(%[b]), %[low], %[high]; adc %[low], %[t5]; adc %[high], %[t6]"
      : [t0] "+&r"(t[0]), [t1] "+&r"(t[1]), [t2] "+&r"(t[2]), [t3] "+&r"(t[3]), [t4] "+&r"(t[4]),
        [t5] "+&r"(t[5]), [t6] "=&r"(t[6]), [low] "=&r"(low), [high] "=&r"(high)
      : "d"(a), [b] "r"(&b), "m"(b)
      : "cc");
}

// (t0..t6) = a * b
LIMBSLICE_INLINE void first_row(uint64_t* t, uint64_t a, const SixWords& b) {
  uint64_t low;
  __asm__(
      "mulx   (%[b]), %[t0], %[t1]\n\t"
      "mulx  8(%[b]), %[low], %[t2]; add %[low], %[t1]\n\t"
      "mulx 16(%[b]), %[low], %[t3]; adc %[low], %[t2]\n\t"
      "mulx 24(%[b]), %[low], %[t4]; adc %[low], %[t3]\n\t"
      "mulx 32(%[b]), %[low], %[t5]; adc %[low], %[t4]\n\t"
      "mulx 40(%[b]), %[low], %[t6]; adc %[low], %[t5]; adc $0, %[t6]"
      : [t0] "=&r"(t[0]), [t1] "=&r"(t[1]), [t2] "=&r"(t[2]), [t3] "=&r"(t[3]), [t4] "=&r"(t[4]),
        [t5] "=&r"(t[5]), [t6] "=&r"(t[6]), [low] "=&r"(low)
      : "d"(a), [b] "r"(&b), "m"(b)
      : "cc");
}

LIMBSLICE_INLINE TwelveWords halves_of(const uint64_t (&t)[12]) {
  return {{{t[0], t[1], t[2], t[3], t[4], t[5]}}, {{t[6], t[7], t[8], t[9], t[10], t[11]}}};
}

LIMBSLICE_INLINE TwelveWords multiply_wide(const SixWords& a, const SixWords& b) {
  uint64_t t[12];
  first_row(t, a.limb[0], b);
  LIMBSLICE_UNROLL
  for (int i = 1; i < 6; i++) add_row(t + i, a.limb[i], b);
  return halves_of(t);
}

// (x, y) += a[i] * a[j], after the instruction `first`: add to start a chain, or adc to go on.
#define LIMBSLICE_TERM(first, j, x, y) \
  "mulx 8*" #j "(%[a]), %[low], %[high]; " #first " %[low], %[" #x "]; adc %[high], %[" #y "]\n\t"

// The fifteen cross products, doubled, and then the six squares. Each block holds as many words as
// the registers do.
LIMBSLICE_INLINE TwelveWords square_wide(const SixWords& a) {
  uint64_t t[12];
  uint64_t low;
  uint64_t high;
  // a0 * (a1..a5), and a1 * (a2..a5)
  __asm__(
      "mov (%[a]), %%rdx\n\t"
      "mulx  8(%[a]), %[t1], %[t2]\n\t"
      "mulx 16(%[a]), %[low], %[t3]; add %[low], %[t2]\n\t"
      "mulx 24(%[a]), %[low], %[t4]; adc %[low], %[t3]\n\t"
      "mulx 32(%[a]), %[low], %[t5]; adc %[low], %[t4]\n\t"
      "mulx 40(%[a]), %[low], %[t6]; adc %[low], %[t5]\n\t"
      "mov 8(%[a]), %%rdx\n\t"
      "mulx 40(%[a]), %[low], %[t7]; adc %[low], %[t6]; adc $0, %[t7]\n\t"  //
      LIMBSLICE_TERM(add, 2, t3, t4) LIMBSLICE_TERM(adc, 4, t5, t6) "adc $0, %[t7]"
      : [t1] "=&r"(t[1]), [t2] "=&r"(t[2]), [t3] "=&r"(t[3]), [t4] "=&r"(t[4]), [t5] "=&r"(t[5]),
        [t6] "=&r"(t[6]), [t7] "=&r"(t[7]), [low] "=&r"(low), [high] "=&r"(high)
      : [a] "r"(&a), "m"(a)
      : "rdx", "cc");
  // The other seven, in two chains: a1 a3, a2 a4, a3 a5; and a2 a3, a2 a5, a4 a5. Then a3 a4.
  __asm__(
      "mov 8(%[a]), %%rdx\n\t" LIMBSLICE_TERM(add, 3, t4, t5)   //
      "mov 16(%[a]), %%rdx\n\t" LIMBSLICE_TERM(adc, 4, t6, t7)  //
      "mov 24(%[a]), %%rdx; mulx 40(%[a]), %[t8], %[t9]; adc $0, %[t8]; adc $0, %[t9]\n\t"
      "mov 16(%[a]), %%rdx\n\t" LIMBSLICE_TERM(add, 3, t5, t6) LIMBSLICE_TERM(adc, 5, t7, t8)  //
      "mov 32(%[a]), %%rdx; mulx 40(%[a]), %[low], %[t10]; adc %[low], %[t9]; adc $0, "
      "%[t10]\n\t"  //
      LIMBSLICE_TERM(add, 3, t7, t8) "adc $0, %[t9]; adc $0, %[t10]"
      : [t4] "+&r"(t[4]), [t5] "+&r"(t[5]), [t6] "+&r"(t[6]), [t7] "+&r"(t[7]), [t8] "=&r"(t[8]),
        [t9] "=&r"(t[9]), [t10] "=&r"(t[10]), [low] "=&r"(low), [high] "=&r"(high)
      : [a] "r"(&a), "m"(a)
      : "rdx", "cc");
  // Each half is doubled and gets its squares. t11 takes the carries from one half to the other.
  __asm__(
      "xor %k[t11], %k[t11]\n\t"
      "add %[t1], %[t1]; adc %[t2], %[t2]; adc %[t3], %[t3]; adc %[t4], %[t4]; adc %[t5], %[t5]\n\t"
      "adc $0, %[t11]\n\t"
      "mov (%[a]), %%rdx; mulx %%rdx, %[t0], %[high]; add %[high], %[t1]\n\t"
      "mov 8(%[a]), %%rdx\n\t" LIMBSLICE_TERM(adc, 1, t2, t3)  //
      "mov 16(%[a]), %%rdx\n\t" LIMBSLICE_TERM(adc, 2, t4, t5) "adc $0, %[t11]"
      : [t0] "=&r"(t[0]), [t1] "+&r"(t[1]), [t2] "+&r"(t[2]), [t3] "+&r"(t[3]), [t4] "+&r"(t[4]),
        [t5] "+&r"(t[5]), [t11] "=&r"(t[11]), [low] "=&r"(low), [high] "=&r"(high)
      : [a] "r"(&a), "m"(a)
      : "rdx", "cc");
  __asm__(
      "mov 24(%[a]), %%rdx; mulx %%rdx, %[low], %[high]; add %[t11], %[low]; adc $0, %[high]\n\t"
      "xor %k[t11], %k[t11]\n\t"
      "add %[t6], %[t6]; adc %[t7], %[t7]; adc %[t8], %[t8]; adc %[t9], %[t9]\n\t"
      "adc %[t10], %[t10]; adc $0, %[t11]\n\t"
      "add %[low], %[t6]; adc %[high], %[t7]\n\t"
      "mov 32(%[a]), %%rdx\n\t" LIMBSLICE_TERM(adc, 4, t8, t9)  //
      "mov 40(%[a]), %%rdx\n\t" LIMBSLICE_TERM(adc, 5, t10, t11)
      : [t6] "+&r"(t[6]), [t7] "+&r"(t[7]), [t8] "+&r"(t[8]), [t9] "+&r"(t[9]), [t10] "+&r"(t[10]),
        [t11] "+&r"(t[11]), [low] "=&r"(low), [high] "=&r"(high)
      : [a] "r"(&a), "m"(a)
      : "rdx", "cc");
  return halves_of(t);
}

#undef LIMBSLICE_TERM

}  // namespace
}  // namespace limbslice
