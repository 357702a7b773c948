// MontgomeryWords for four words, in assembly. `Reduction` is what depends on the prime's
// shape: step(r) is (r + q * p) / 2^64, for the q below 2^64 that makes it whole.
#pragma once

#include "kernels/field/montgomery_words.h"
#include "kernels/field/mulx.h"

namespace limbslice {
namespace {

// Operands that hold p or zero.
#define LIMBSLICE_MASKED_PRIME(mask)                                               \
  [b0] "re"((mask) & kP[0]), [b1] "re"((mask) & kP[1]), [b2] "re"((mask) & kP[2]), \
      [b3] "re"((mask) & kP[3])

template <const Modulus<4>& kPrime, class Reduction>
struct MontgomeryMulx : MontgomeryWords<kPrime> {
  using Limbs = FourWords;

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
        "sub %[p0], %[r0]; sbb %[p1], %[r1]; sbb %[p2], %[r2]; sbb %[p3], %[r3]; sbb $0, "
        "%[carry]\n\t"
        "cmovc %[b0], %[r0]; cmovc %[b1], %[r1]; cmovc %[b2], %[r2]; cmovc %[b3], %[r3]"
        : LIMBSLICE_UPDATES(reduced.limb), [carry] "+&r"(carry)
        : [b0] "r"(r.limb[0]), [b1] "r"(r.limb[1]), [b2] "r"(r.limb[2]), [b3] "r"(r.limb[3]),
          [p0] "em"(kP[0]), [p1] "em"(kP[1]), [p2] "em"(kP[2]), [p3] "em"(kP[3])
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
  static constexpr const auto& kP = kPrime.value.word;

  // The low half ends at most p, and the high half is below p.
  static LIMBSLICE_INLINE Limbs reduce(const WideProduct& t) {
    Limbs r = {{t.word[0], t.word[1], t.word[2], t.word[3]}};
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) r = Reduction::step(r);
    return add(r, {{t.word[4], t.word[5], t.word[6], t.word[7]}});
  }
};

}  // namespace
}  // namespace limbslice
