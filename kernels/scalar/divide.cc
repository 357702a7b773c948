// Modular division by the divsteps of Bernstein and Yang ("safegcd"), in constant time.
#include <concepts>

#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

constexpr int kLimbBits = 60;  // and divsteps in a round

// With delta starting at 1/2, 590 divsteps are enough for any modulus of 256 bits, and 885 for 384
// bits (Wuille's bounds).
template <int N>
  requires(N == 4 || N == 6)
constexpr int kRounds = ((N == 4 ? 590 : 885) + kLimbBits - 1) / kLimbBits;

constexpr int kOffsets[] = {0, 60, 120, 180, 240, 300, 360};

// Only the top limb is signed.
template <int N>
struct Signed {
  static constexpr int kLimbs = N + 1;
  int64_t limb[kLimbs];
};

template <int N>
Signed<N> to_signed(const Uint<N>& a) {
  Signed<N> result;
  LIMBSLICE_UNROLL
  for (int i = 0; i <= N; i++) {  // limb i starts 4 i bits below word i
    const uint64_t bits =
        (i > 0 ? a.word[i - 1] >> (64 - 4 * i) : 0) | (i < N ? a.word[i] << 4 * i : 0);
    result.limb[i] = static_cast<int64_t>(bits & low_mask(kLimbBits));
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
  int64_t odd = g;
  __asm__(
      "shl $63, %[odd]; cmovnz %[sum], %[g]\n\t"
      "test %[odd], %[zeta]\n\t"
      "cmovnz %[difference], %[g]; cmovnz %[flipped], %[zeta]; cmovnz %[old_g], %[f]"
      : [zeta] "+&r"(zeta), [f] "+&r"(f), [g] "+&r"(g), [odd] "+&r"(odd)
      : [old_g] "r"(old_g), [sum] "r"(g + f), [difference] "r"(g - f), [flipped] "r"(~zeta)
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

LIMBSLICE_INLINE Row compose(const Row& later, const Transition& earlier) {
  return {later.of_f * earlier.f.of_f + later.of_g * earlier.g.of_f,
          later.of_f * earlier.f.of_g + later.of_g * earlier.g.of_g};
}

LIMBSLICE_INLINE uint64_t apply_low(const Row& row, uint64_t f, uint64_t g) {
  return row.of_f * f + row.of_g * g;
}

// One round of divsteps on the low bits of f and g, in three parts of twenty. Within a part, each
// of them shares a word with its row. `zeta` is -(delta + 1/2), so it is negative when delta is
// positive.
struct Round {
  int64_t zeta;
  uint64_t f, g;
  Transition total = {{1, 0}, {0, 1}};
  int64_t packed_f = 0, packed_g = 0;

  LIMBSLICE_INLINE void begin_part() {
    packed_f = static_cast<int64_t>(f & low_mask(kPackedSteps)) - (int64_t{1} << 41);
    packed_g = static_cast<int64_t>(g & low_mask(kPackedSteps)) - (int64_t{1} << 62);
  }

  LIMBSLICE_INLINE void end_part() {
    const Transition part = {unpack(packed_f), unpack(packed_g)};
    const uint64_t next_f = apply_low(part.f, f, g) >> kPackedSteps;
    g = apply_low(part.g, f, g) >> kPackedSteps;
    f = next_f;
    total = {compose(part.f, total), compose(part.g, total)};
  }
};

// Replaces a and b by (row * (a, b) + factor * m) / 2^60, each with its own row and factor. The
// caller makes that exact.
template <int N>
LIMBSLICE_INLINE void apply(const Transition& t, Signed<N>& a, Signed<N>& b, const Signed<N>& m,
                            int64_t a_factor = 0, int64_t b_factor = 0) {
  constexpr int kLimbs = Signed<N>::kLimbs;
  Int128 a_sum = 0;
  Int128 b_sum = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < kLimbs; i++) {
    const auto terms = [&](const Row& row, int64_t factor) LIMBSLICE_ALWAYS {
      return Int128{row.of_f} * a.limb[i] + Int128{row.of_g} * b.limb[i] +
             Int128{factor} * m.limb[i];
    };
    a_sum += terms(t.f, a_factor);
    b_sum += terms(t.g, b_factor);
    if (i > 0) {
      a.limb[i - 1] = static_cast<int64_t>(a_sum & low_mask(kLimbBits));
      b.limb[i - 1] = static_cast<int64_t>(b_sum & low_mask(kLimbBits));
    }
    a_sum >>= kLimbBits;
    b_sum >>= kLimbBits;
  }
  a.limb[kLimbs - 1] = static_cast<int64_t>(a_sum);
  b.limb[kLimbs - 1] = static_cast<int64_t>(b_sum);
}

// Keeps d * denominator = f * numerator and e * denominator = g * numerator while g goes to 0 and
// f to +-1. A round adds at most m to the size of d and e, so they end within 16 * m.
template <int N>
class Divider {
 public:
  Divider(const Uint<N>& numerator, const Uint<N>& denominator, const Modulus<N>& modulus)
      : modulus_(modulus),
        m_(to_signed(modulus.value)),
        f_(m_),
        g_(to_signed(denominator)),
        e_(to_signed(numerator)) {}

  [[nodiscard]] Round begin_round() const {
    return {zeta_, static_cast<uint64_t>(f_.limb[0]), static_cast<uint64_t>(g_.limb[0])};
  }

  LIMBSLICE_INLINE void end_round(const Round& round) {
    const Transition& t = round.total;
    zeta_ = round.zeta;
    apply(t, f_, g_, m_);
    apply(t, d_, e_, m_, factor_for(t.f), factor_for(t.g));
  }

  Uint<N> quotient() {
    const auto negative = static_cast<int64_t>(opaque(f_.limb[N] >> 63));
    for (int64_t& limb : d_.limb) limb = (limb ^ negative) - negative;
    return reduce_limbs(d_.limb, kOffsets, modulus_);
  }

 private:
  // The multiple of m that clears the low limb. If GCC knew its sign, it would multiply twice.
  [[nodiscard]] LIMBSLICE_INLINE int64_t factor_for(const Row& row) const {
    const uint64_t factor = apply_low(row, d_.limb[0], e_.limb[0]) * modulus_.negated_inverse;
    return static_cast<int64_t>(opaque(factor & low_mask(kLimbBits)));
  }

  const Modulus<N>& modulus_;
  Signed<N> m_, f_, g_, d_ = {}, e_;
  int64_t zeta_ = -1;
};

// Each divstep waits for the one before, so a second division fits in the gaps of the first.
template <int N, std::same_as<Divider<N>>... Dividers>
void divide(Dividers&... dividers) {
  const auto run = [&](auto... rounds) LIMBSLICE_ALWAYS {
    for (int part = 0; part < kLimbBits / kPackedSteps; part++) {
      (rounds.begin_part(), ...);
      LIMBSLICE_UNROLL
      for (int i = 0; i < kPackedSteps; i++)
        (divstep(rounds.zeta, rounds.packed_f, rounds.packed_g), ...);
      (rounds.end_part(), ...);
    }
    (dividers.end_round(rounds), ...);
  };
  for (int round = 0; round < kRounds<N>; round++) run(dividers.begin_round()...);
}

// Montgomery's trick: one division by the product of the values serves them all.
template <int N>
class SharedDivision {
 public:
  SharedDivision(Uint<N>* values, size_t count, const Modulus<N>& m)
      : values_(values), count_(count), m_(m) {
    products_[0] = nonzero(0);
    for (size_t i = 1; i < count; i++) {
      products_[i] = montgomery_multiply(products_[i - 1], nonzero(i), m);
    }
  }

  [[nodiscard]] Divider<N> divider(const Uint<N>& numerator) const {
    return {numerator, products_[count_ - 1], m_};
  }

  // In the loop, `quotient` is the numerator over products_[i].
  void share_out(Uint<N> quotient) const {
    for (size_t i = count_ - 1; i > 0; i--) {
      const Uint<N> own = montgomery_multiply(quotient, products_[i - 1], m_);
      quotient = montgomery_multiply(quotient, nonzero(i), m_);
      values_[i] = select(mask_if_zero(values_[i]), {}, own);
    }
    values_[0] = select(mask_if_zero(values_[0]), {}, quotient);
  }

 private:
  [[nodiscard]] Uint<N> nonzero(size_t i) const {
    return select(mask_if_zero(values_[i]), m_.r, values_[i]);
  }

  Uint<N>* values_;
  size_t count_;
  const Modulus<N>& m_;
  Uint<N> products_[kMaxDivisions];
};

}  // namespace

template <int N>
void divide_all(const Uint<N>& numerator, Uint<N>* values, size_t count, const Modulus<N>& m) {
  const SharedDivision<N> shared(values, count, m);
  Divider<N> divider = shared.divider(numerator);
  divide<N>(divider);
  shared.share_out(divider.quotient());
}

template <int N>
void divide_r_by_both(Uint<N>* first, const Modulus<N>& first_m, Uint<N>* second,
                      const Modulus<N>& second_m, size_t count) {
  const SharedDivision<N> shared[2] = {{first, count, first_m}, {second, count, second_m}};
  Divider<N> dividers[2] = {shared[0].divider(first_m.r), shared[1].divider(second_m.r)};
  divide<N>(dividers[0], dividers[1]);
  for (int i = 0; i < 2; i++) shared[i].share_out(dividers[i].quotient());
}

template void divide_all(const U256&, U256*, size_t, const Modulus<4>&);
template void divide_all(const U384&, U384*, size_t, const Modulus<6>&);
template void divide_r_by_both(U256*, const Modulus<4>&, U256*, const Modulus<4>&, size_t);
template void divide_r_by_both(U384*, const Modulus<6>&, U384*, const Modulus<6>&, size_t);

}  // namespace limbslice
