// Modular division by the divsteps of Bernstein and Yang ("safegcd"), in constant time.
#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// With delta starting at 1/2, 590 divsteps are enough for any 256-bit modulus (Wuille's bound).
constexpr int kRounds = 10;
constexpr int kLimbBits = 60;  // and divsteps in a round
constexpr int kLimbs = 5;
constexpr int kOffsets[kLimbs] = {0, 60, 120, 180, 240};

// Only the top limb is signed.
struct Signed {
  int64_t limb[kLimbs];
};

Signed to_signed(const U256& a) {
  const uint64_t limbs[kLimbs] = {a.word[0], a.word[0] >> 60 | a.word[1] << 4,
                                  a.word[1] >> 56 | a.word[2] << 8,
                                  a.word[2] >> 52 | a.word[3] << 12, a.word[3] >> 48};
  Signed result;
  for (int i = 0; i < kLimbs; i++) {
    result.limb[i] = static_cast<int64_t>(limbs[i] & low_mask(kLimbBits));
  }
  return result;
}

// After n divsteps, a row gives 2^n * f or 2^n * g from the old f and g. |of_f| + |of_g| <= 2^n.
struct Row {
  int64_t of_f, of_g;
};

struct Transition {
  Row f, g;
};

constexpr int kPackedSteps = 20;

// A packed word is value - 2^21 * of_f - 2^42 * of_g, with |value| < 2^20. The minus signs let a
// coefficient reach +2^20.
LIMBSLICE_INLINE Row unpack(int64_t word) {
  const int64_t rounded = word + (int64_t{1} << 20) + (int64_t{1} << 41);
  return {(int64_t{1} << 20) - ((rounded >> 21) & ((1 << 21) - 1)), -(rounded >> 42)};
}

// If g is odd and zeta negative, (zeta, f, g) becomes (-zeta - 2, g, (g - f) / 2). Otherwise it
// becomes (zeta - 1, f, (g + f) / 2), without f if g is even.
LIMBSLICE_INLINE void divstep(int64_t& zeta, int64_t& f, int64_t& g) {
#ifdef __x86_64__
  // Conditional moves make the chain from one step to the next shorter than masks do.
  const int64_t old_g = g;
  int64_t sum = g + f;
  __asm__(
      "test %[old_g], %[negative]\n\t"
      "cmovnz %[flipped], %[zeta]; cmovnz %[difference], %[sum]; cmovnz %[old_g], %[f]\n\t"
      "test $1, %b[g]; cmovnz %[sum], %[g]"
      : [zeta] "+&r"(zeta), [f] "+&r"(f), [g] "+r"(g), [sum] "+&r"(sum)
      : [old_g] "r"(old_g), [negative] "r"(static_cast<uint64_t>(zeta) >> 63), [flipped] "r"(~zeta),
        [difference] "r"(g - f)
      : "cc");
#else
  const auto negative = static_cast<int64_t>(opaque(zeta >> 63));
  const auto odd = static_cast<int64_t>(mask_from_bit(g & 1));
  const int64_t swap = negative & odd;
  const int64_t addend = ((f ^ negative) & odd) - swap;
  f ^= (f ^ g) & swap;
  g += addend;
  zeta ^= swap;
#endif
  g >>= 1;
  zeta--;
}

// Twenty divsteps on the low bits of f and g, each sharing a word with its row.
// `zeta` is -(delta + 1/2), so it is negative when delta is positive.
LIMBSLICE_INLINE Transition packed_divsteps(int64_t& zeta, uint64_t f_low, uint64_t g_low) {
  int64_t f = static_cast<int64_t>(f_low & low_mask(kPackedSteps)) - (int64_t{1} << 41);
  int64_t g = static_cast<int64_t>(g_low & low_mask(kPackedSteps)) - (int64_t{1} << 62);
  LIMBSLICE_UNROLL
  for (int i = 0; i < kPackedSteps; i++) divstep(zeta, f, g);
  return {unpack(f), unpack(g)};
}

LIMBSLICE_INLINE Row compose(const Row& later, const Transition& earlier) {
  return {later.of_f * earlier.f.of_f + later.of_g * earlier.g.of_f,
          later.of_f * earlier.f.of_g + later.of_g * earlier.g.of_g};
}

LIMBSLICE_INLINE uint64_t apply_low(const Row& row, uint64_t f, uint64_t g) {
  return row.of_f * f + row.of_g * g;
}

Transition divsteps(int64_t& zeta, uint64_t f, uint64_t g) {
  Transition total = {{1, 0}, {0, 1}};
  for (int i = 0; i < kLimbBits / kPackedSteps; i++) {
    const Transition part = packed_divsteps(zeta, f, g);
    const uint64_t next_f = apply_low(part.f, f, g) >> kPackedSteps;
    g = apply_low(part.g, f, g) >> kPackedSteps;
    f = next_f;
    total = {compose(part.f, total), compose(part.g, total)};
  }
  return total;
}

// (row * (a, b) + factor * m) / 2^60, which the caller makes exact.
LIMBSLICE_INLINE Signed apply(const Row& row, const Signed& a, const Signed& b, int64_t factor,
                              const Signed& m) {
  Signed result;
  Int128 sum = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < kLimbs; i++) {
    sum += Int128{row.of_f} * a.limb[i] + Int128{row.of_g} * b.limb[i] + Int128{factor} * m.limb[i];
    if (i > 0) result.limb[i - 1] = static_cast<int64_t>(sum & low_mask(kLimbBits));
    sum >>= kLimbBits;
  }
  result.limb[kLimbs - 1] = static_cast<int64_t>(sum);
  return result;
}

// Keeps d * denominator = f * numerator and e * denominator = g * numerator while g goes to 0 and
// f to +-1. A round adds at most m to the size of d and e, so they end within 11 * m.
U256 divide(const U256& numerator, const U256& denominator, const Modulus& modulus) {
  const Signed m = to_signed(modulus.value);
  Signed f = m;
  Signed g = to_signed(denominator);
  Signed d = {};
  Signed e = to_signed(numerator);
  const auto apply_modular = [&](const Row& row) {
    const uint64_t factor = apply_low(row, d.limb[0], e.limb[0]) * modulus.negated_inverse;
    return apply(row, d, e, static_cast<int64_t>(factor & low_mask(kLimbBits)), m);
  };
  int64_t zeta = -1;
  for (int round = 0; round < kRounds; round++) {
    const Transition t = divsteps(zeta, f.limb[0], g.limb[0]);
    const Signed next_f = apply(t.f, f, g, 0, m);
    g = apply(t.g, f, g, 0, m);
    f = next_f;
    const Signed next_d = apply_modular(t.f);
    e = apply_modular(t.g);
    d = next_d;
  }
  const auto negative = static_cast<int64_t>(opaque(f.limb[kLimbs - 1] >> 63));
  for (int64_t& limb : d.limb) limb = (limb ^ negative) - negative;
  return reduce_limbs(d.limb, kOffsets, modulus);
}

}  // namespace

void divide_all(const U256& numerator, U256* values, size_t count, const Modulus& m) {
  const auto nonzero = [&](size_t i) { return select(mask_if_zero(values[i]), m.r, values[i]); };
  U256 products[kMaxDivisions];
  products[0] = nonzero(0);
  for (size_t i = 1; i < count; i++) {
    products[i] = montgomery_multiply(products[i - 1], nonzero(i), m);
  }
  U256 quotient = divide(numerator, products[count - 1], m);  // numerator / products[i]
  for (size_t i = count - 1; i > 0; i--) {
    const U256 own = montgomery_multiply(quotient, products[i - 1], m);
    quotient = montgomery_multiply(quotient, nonzero(i), m);
    values[i] = select(mask_if_zero(values[i]), {}, own);
  }
  values[0] = select(mask_if_zero(values[0]), {}, quotient);
}

}  // namespace limbslice
