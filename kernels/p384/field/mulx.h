// The P-384 prime in six full words, in assembly. c is 2^384 - p = 2^128 + 2^96 - 2^32 + 1.
#pragma once

#include "kernels/field/montgomery_words.h"
#include "kernels/field/mulx_six.h"
#include "kernels/p384/constants.h"

namespace limbslice {
namespace {

#define LIMBSLICE_UPDATES_SIX(r)                                                  \
  [r0] "+&r"((r)[0]), [r1] "+&r"((r)[1]), [r2] "+&r"((r)[2]), [r3] "+&r"((r)[3]), \
      [r4] "+&r"((r)[4]), [r5] "+&r"((r)[5])

struct P384Mulx : MontgomeryWords<kP384Prime> {
  static constexpr bool kInlineProducts = false;

  // Needs only a + b < 2p. Adding c takes p away, and carries unless that was wrong.
  template <int = 1, int = 1>
  static LIMBSLICE_INLINE Limbs add(Limbs r, const Limbs& b) {
    uint64_t too_small = ~uint64_t{0};
    __asm__(
        "add %[b0], %[r0]; adc %[b1], %[r1]; adc %[b2], %[r2]\n\t"
        "adc %[b3], %[r3]; adc %[b4], %[r4]; adc %[b5], %[r5]; adc $0, %[mask]"
        : LIMBSLICE_UPDATES_SIX(r.limb), [mask] "+&r"(too_small)
        : LIMBSLICE_READS_SIX(b.limb)
        : "cc");
    __asm__(
        "add %[c0], %[r0]; adc %[c1], %[r1]; adc $1, %[r2]\n\t"
        "adc $0, %[r3]; adc $0, %[r4]; adc $0, %[r5]; adc $0, %[mask]"
        : LIMBSLICE_UPDATES_SIX(r.limb), [mask] "+&r"(too_small)
        : [c0] "rm"(kC0), [c1] "rm"(kC1)
        : "cc");
    return add_p_if(too_small, r);
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(Limbs r, const Limbs& b) {
    uint64_t negative = 0;
    __asm__(
        "sub %[b0], %[r0]; sbb %[b1], %[r1]; sbb %[b2], %[r2]\n\t"
        "sbb %[b3], %[r3]; sbb %[b4], %[r4]; sbb %[b5], %[r5]; sbb %[mask], %[mask]"
        : LIMBSLICE_UPDATES_SIX(r.limb), [mask] "+&r"(negative)
        : LIMBSLICE_READS_SIX(b.limb)
        : "cc");
    return add_p_if(negative, r);
  }

  // An odd r becomes r + p, which is 2^384 or more unless taking c away borrows.
  static LIMBSLICE_INLINE Limbs half(Limbs r) {
    uint64_t top = r.limb[0] & 1;
    const uint64_t odd = mask_from_bit(top);
    __asm__(
        "sub %[c0], %[r0]; sbb %[c1], %[r1]; sbb %[top], %[r2]\n\t"
        "sbb $0, %[r3]; sbb $0, %[r4]; sbb $0, %[r5]; sbb $0, %[top]"
        : LIMBSLICE_UPDATES_SIX(r.limb), [top] "+&r"(top)
        : [c0] "r"(odd & kC0), [c1] "r"(odd & kC1)
        : "cc");
    return limbs_of(shift_right(value_of(r), 1, top));
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    return reduce(multiply_wide(a, b));
  }

  static LIMBSLICE_INLINE Limbs square(const Limbs& a) { return reduce(square_wide(a)); }

 private:
  static constexpr uint64_t kC0 = 0xffff'ffff'0000'0001;  // and the third word is 1
  static constexpr uint64_t kC1 = 0xffff'ffff;

  // Modulo 2^384, that is taking c away.
  static LIMBSLICE_INLINE Limbs add_p_if(uint64_t mask, Limbs r) {
    __asm__(
        "sub %[c0], %[r0]; sbb %[c1], %[r1]; sbb %[c2], %[r2]\n\t"
        "sbb $0, %[r3]; sbb $0, %[r4]; sbb $0, %[r5]"
        : LIMBSLICE_UPDATES_SIX(r.limb)
        : [c0] "r"(mask & kC0), [c1] "r"(mask & kC1), [c2] "r"(mask & 1)
        : "cc");
    return r;
  }

  // A step adds q * p = q * 2^384 - q * c, for q = r0 * (2^32 + 1) mod 2^64, and drops the low
  // word. With q * 2^32 = (high, low) in words, and k the carry of q = r0 + low,
  //
  //   q * c = r0 + (low - high - k) * 2^64 + (q + high) * 2^128.
  //
  // `owed`, from -2 to 0, is what the step before borrowed from this step's r2. The low half ends
  // at most p, and the high half is below p.
  static LIMBSLICE_INLINE Limbs reduce(const TwelveWords& t) {
    Limbs r = t.low;
    uint64_t owed = 0;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 6; i++) {
      uint64_t low = r.limb[i] << 32;
      uint64_t high;
      __asm__(
          "add %[low], %[q]; rorx $32, %[q], %[high]; mov %k[high], %k[high]\n\t"
          "sbb %[high], %[low]; sbb %[owed], %[high]\n\t"
          "sub %[low], %[r1]; sbb %[high], %[r2]; mov $0, %k[owed]; sbb $0, %[owed]\n\t"
          "sub %[q], %[r2]; sbb $0, %[owed]"
          : [q] "+&r"(r.limb[i]), [r1] "+&r"(r.limb[(i + 1) % 6]), [r2] "+&r"(r.limb[(i + 2) % 6]),
            [low] "+&r"(low), [high] "=&r"(high), [owed] "+&r"(owed)
          :
          : "cc");
    }
    __asm__("add %[owed], %[r2]; adc %[sign], %[r3]; adc %[sign], %[r4]; adc %[sign], %[r5]"
            : LIMBSLICE_UPDATES_SIX(r.limb)
            : [owed] "r"(owed), [sign] "r"(static_cast<int64_t>(owed) >> 63)
            : "cc");
    return add(r, t.high);
  }
};

}  // namespace
}  // namespace limbslice
