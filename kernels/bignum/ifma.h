// A Ring on the 52-bit multiplier. See ring.h for the layout and the reduction.
//
// Limbs are unsigned and have 50 bits. The two spare bits hold a sum of two limbs, for Winograd's
// identity and for a square's doubled terms, and let one parallel step do all the carrying.
#pragma once

#include "kernels/bignum/ring.h"
#include "kernels/isa/ifma.h"

namespace limbslice::bignum {
namespace {

// A table of kRows rows folds that many limbs in each pass. Fewer rows take less cache.
template <class Instructions, int kNumberCount, int kModulusBits, int kRows>
class IfmaRing {
 public:
  using Isa = Ifma<Instructions, 8>;
  using Vector = typename Isa::Vector;
  static constexpr int kNumbers = kNumberCount;
  static constexpr int kBits = kModulusBits;
  static constexpr int kLimbBits = 50;
  static constexpr int kLimbs = (kBits + kHeadroom + kLimbBits - 1) / kLimbBits + 1;
  static constexpr int kStep = Isa::kLanes / kNumbers;  // a number's limbs in one vector
  static constexpr int kVectors = (kLimbs + kStep - 1) / kStep;
  // Bounds for every operand and modulus.
  static constexpr double kLimbBound = 0x1p50 + 0x1p13;  // with a carry from a column
  static constexpr double kTopBound = 1.4 * 0x1p50;

  struct Residue {
    Vector vectors[kVectors];
  };

  static void set_limbs(Residue& x, int place, const int64_t (&limbs)[kLimbs]) {
    for (int i = 0; i < kLimbs; i++) words(x.vectors)[i * kNumbers + place] = limbs[i];
  }

  static void get_limbs(int64_t (&limbs)[kLimbs], const Residue& x, int place) {
    for (int i = 0; i < kLimbs; i++) limbs[i] = words(x.vectors)[i * kNumbers + place];
  }

  LIMBSLICE_NOINLINE void set_moduli(const Modulus* moduli) {
    Residue shifted;
    load_shifted_moduli<IfmaRing>(shifted, moduli);
    fill_table(shifted, moduli);
    fill_bias(first_bias_, kFirstRows, shifted);
    if constexpr (kPasses > 1) fill_bias(later_bias_, kRows, shifted);
    padded_[0] = padded_[kVectors + 1] = product_[kProductVectors] = Vector{};
  }

  void set(const Residue& x) { __builtin_memcpy(accumulator(), &x, sizeof x); }
  void get(Residue& x) { __builtin_memcpy(&x, accumulator(), sizeof x); }
  LIMBSLICE_NOINLINE void square() { multiply_and_fold<true>(accumulator()); }
  LIMBSLICE_NOINLINE void multiply(const Residue& x) { multiply_and_fold<false>(x.vectors); }

 private:
  static constexpr int kTop = kLimbs - 1;  // rows and the modulus end below this limb
  static constexpr int kProductVectors = (2 * kLimbs + kStep - 1) / kStep;
  static constexpr int kLowHalf = kTop / kStep;  // the product's vectors that need no carry
  static constexpr int kPasses = (kLimbs + kRows - 1) / kRows;
  static constexpr int kPassVectors = kRows / kStep;
  static constexpr int kFirstRows = (kLimbs - (kPasses - 1) * kRows + 1) / 2 * 2;
  static constexpr uint64_t kMask = low_mask(kLimbBits);
  // Each column of a fold borrows this from the next, to stay positive.
  static constexpr uint64_t kLoan = uint64_t{1} << 59;

  static constexpr double kFoldedBound =
      kTopBound * kTopBound / 0x1p50 + 0x1p20;                  // a product's top limb
  static constexpr double kRowBound = 2.25 / (1 << kHeadroom);  // in units of the top limb
  static_assert(2 * kTopBound < 0x1p52 && kFoldedBound + kLimbBound < 0x1p52, "factors fit");
  static_assert(kLimbBound + (kRows * kFoldedBound + 0x1p50) * kRowBound < kTopBound);
  // In units of 2^50, a term adds under 4 to its own column and under 16 to the next.
  static_assert(4 * kRows + 1 < kLoan >> kLimbBits, "t t' and c c' take under 2^52 each");
  static_assert(kLimbs * (4 + 16) + kRows / 2 * (4 + 16) + (kLoan >> kLimbBits) + 3 < 1 << 13,
                "a column stays below 2^63");
  static_assert(kRows % 2 == 0 && (kPasses == 1 || kRows % kStep == 0));
  static_assert(kTop % kStep != 0, "what the low half passes up must miss the top limb");

  // A vector of sums of products, in the multiplier's two halves.
  struct Column {
    Vector low, high;

    LIMBSLICE_INLINE void add_product(const Vector& a, const Vector& b) {
      low = Isa::add_low_product(low, a, b);
      high = Isa::add_high_product(high, a, b);
    }
  };

  LIMBSLICE_INLINE Vector* accumulator() { return padded_ + 1; }

  // The number of the limb in each lane of vector j.
  static LIMBSLICE_INLINE Vector limb_numbers(int j) {
    return (Vector{0, 1, 2, 3, 4, 5, 6, 7} >> (kNumbers - 1)) + uint64_t(j * kStep);
  }
  static LIMBSLICE_INLINE Vector mask_below(int limb, int j) {
    return Isa::mask_from_bit((limb_numbers(j) - uint64_t(limb)) >> 63);
  }

  // Limb i of each number, in all of that number's lanes.
  static LIMBSLICE_INLINE Vector broadcast(const Vector* x, ptrdiff_t i) {
    if constexpr (kNumbers == 1) return Isa::splat(words(x)[i]);
    return Instructions::vbroadcasti32x4(words(x) + 2 * i);
  }

  // The same for the last limb of a vector.
  static LIMBSLICE_INLINE Vector broadcast_last(const Vector& x) {
    constexpr int kFirst = 8 - kNumbers;
    return Isa::template shuffle<kFirst, 7, kFirst, 7, kFirst, 7, kFirst, 7>(x, x);
  }

  // x moved up by one limb, with the last limb of `below` under it.
  static LIMBSLICE_INLINE Vector shift_up(const Vector& below, const Vector& x) {
    return Instructions::template valignq<8 - kNumbers>(x, below);
  }

  // A high half counts 2^52, which is four units of the next limb.
  static LIMBSLICE_INLINE Vector join(const Vector& high_below, const Column& column) {
    return column.low + (shift_up(high_below, column.high) << (52 - kLimbBits));
  }

  // Carries vector j of a number, whose limb `top` keeps all its bits. `below` is what the vector
  // before passed up, and becomes what this one does.
  static LIMBSLICE_INLINE Vector carry(const Vector& x, Vector& below, int j, int top) {
    const bool has_top = (j + 1) * kStep > top;
    const Vector kept = ~mask_below(top, j);
    const Vector high = has_top ? x >> ((kept & 63) | kLimbBits) : x >> kLimbBits;
    const Vector result = (has_top ? x & (kept | kMask) : x & kMask) + shift_up(below, high);
    below = high;
    return result;
  }

  // Adds the terms of the product's vectors from kFirst up to kEnd to `columns`. Vector j + w takes
  // limb j * kStep + shift of the multiplier times window w, which is vector w of the accumulator
  // after a move up by `shift` limbs. This does the shifts from kShift on.
  //
  // A square takes only the terms on and above the diagonal. The diagonal crosses window j for the
  // first half of the shifts, and window j + 1 for the second.
  template <bool kSquare, int kFirst, int kEnd, int kShift = 0>
  LIMBSLICE_INLINE void add_terms(Column* columns, const Vector* multiplier) {
    // A loop over several shifts is smaller, but also multiplies some zeros at the ends.
    constexpr int kRun = kVectors <= 6 && kNumbers == 2 ? 1 : kSquare ? kStep / 2 : kStep;
    constexpr int kLate = 2 * kShift / kStep;
    LIMBSLICE_ROLLED
    for (ptrdiff_t shift = kShift; shift < kShift + kRun; shift++) {
      // Shifts that double the lanes above the diagonal, and clear 52 bits of those below it.
      const int diagonal = static_cast<int>(2 * shift) - kLate * kStep;
      const Vector weights = (mask_below(diagonal, 0) & 52) | (~mask_below(diagonal + 1, 0) & 1);
      LIMBSLICE_UNROLL
      for (int w = 0; w * kStep < kLimbs + kShift + kRun - 1; w++) {
        Vector window;
        __builtin_memcpy(&window, words(accumulator() + w) - shift * kNumbers, sizeof window);
        LIMBSLICE_UNROLL
        for (int j = 0; j * kStep + kShift < kLimbs; j++) {
          if (j + w < kFirst || j + w >= kEnd || (kSquare && j + kLate > w)) continue;
          const Vector factor = !kSquare         ? window
                                : j + kLate == w ? window << weights
                                                 : window + window;
          columns[j + w - kFirst].add_product(factor, broadcast(multiplier + j, shift));
        }
      }
    }
    if constexpr (kShift + kRun < kStep) {
      add_terms<kSquare, kFirst, kEnd, kShift + kRun>(columns, multiplier);
    }
  }

  // The high half comes first, so that its carries are done by the time that the fold needs them.
  // The low half needs none: it shares its sums with the last pass.
  template <bool kSquare>
  LIMBSLICE_INLINE void multiply_and_fold(const Vector* multiplier) {
    Column high[kProductVectors - kLowHalf] = {};
    add_terms<kSquare, kLowHalf, kProductVectors>(high, multiplier);
    Vector below = {}, carried = {};
    LIMBSLICE_UNROLL
    for (int k = kLowHalf; k < kProductVectors; k++) {
      product_[k] = carry(join(below, high[k - kLowHalf]), carried, k, 2 * kLimbs - 1);
      below = high[k - kLowHalf].high;
    }

    Column columns[kVectors];
    LIMBSLICE_UNROLL
    for (int pass = kPasses - 1; pass > 0; pass--) {
      start_fold(columns, pass);
      fold(product_ + pass * kPassVectors, columns, pass);
    }
    start_fold(columns, 0);
    add_terms<kSquare, 0, kLowHalf>(columns, multiplier);
    fold(accumulator(), columns, 0);
  }

  // Passes count down. Each folds the limbs above the kLimbs that start at limb pass * kRows. This
  // sets `columns` to the bias, plus those of the kLimbs that have been written so far.
  LIMBSLICE_INLINE void start_fold(Column (&columns)[kVectors], int pass) {
    const bool is_first = pass == kPasses - 1;
    const int at = pass * kPassVectors;
    const int written = is_first ? kLowHalf : smaller(kLowHalf, at + kPassVectors);
    LIMBSLICE_UNROLL
    for (int j = 0; j < kVectors; j++) {
      columns[j] = {(is_first ? first_bias_ : later_bias_).vectors[j], Vector{}};
      if (at + j >= written) columns[j].low += product_[at + j] & mask_below(kLimbs, j);
    }
  }

  // Adds a pass's limbs times their rows to `columns`, and carries those into `out`.
  LIMBSLICE_INLINE void fold(Vector* out, Column (&columns)[kVectors], int pass) {
    const bool is_first = pass == kPasses - 1;
    const Vector* x = product_ + pass * kPassVectors;
    // Rows are zero from limb kTop on, so the last lanes will gain just the sum of t t'.
    const Vector last_before = columns[kVectors - 1].low;
    const ptrdiff_t pairs = (is_first ? kFirstRows : kRows) / 2;
    LIMBSLICE_ROLLED
    for (ptrdiff_t pair = 0; pair < pairs; pair++) {
      const Vector t0 = broadcast(x, kLimbs + 2 * pair);
      const Vector t1 = broadcast(x, kLimbs + 2 * pair + 1);
      const Residue* rows = table_ + 2 * pair;
      LIMBSLICE_UNROLL
      for (int i = 0; i < kVectors; i++) {
        const int j = i == 0 ? kVectors - 1 : i - 1;  // every column waits for the last one
        columns[j].add_product(t0 + rows[1].vectors[j], t1 + rows[0].vectors[j]);
      }
    }
    Vector below = broadcast_last(columns[kVectors - 1].high), carried = {};
    const Vector common =
        broadcast_last(columns[kVectors - 1].low - last_before) + (below << (52 - kLimbBits));
    LIMBSLICE_UNROLL
    for (int j = 0; j < kVectors; j++) {
      out[j] = carry(join(below, columns[j]) - common, carried, j, kTop);
      below = columns[j].high;
    }
  }

  // Each row is 2^50 times the one before, less a multiple of m that leaves it in [m, 2.25 m). The
  // multiple is taken away by adding one of -m, modulo the weight of limb kTop.
  LIMBSLICE_INLINE void fill_table(const Residue& m, const Modulus* moduli) {
    Residue negated;
    for (int j = 0; j < kVectors; j++) {
      negated.vectors[j] = ((kMask - m.vectors[j]) & mask_below(kTop, j)) - mask_below(1, j);
    }
    // Two steps before the first row.
    Residue start = {};
    for (int i = 0; i < kNumbers; i++) words(start.vectors)[(kTop - 1) * kNumbers + i] = 1;
    const Residue* row = &start;
    for (int step = -1; step < kRows; step++) {
      uint64_t quotients[2];
      LIMBSLICE_UNROLL
      for (int i = 0; i < kNumbers; i++) {
        const uint64_t* last = words(row->vectors) + (kTop - 1) * kNumbers + i;
        const uint64_t top = (*last << (kHeadroom + 5)) + (last[-kNumbers] >> (45 - kHeadroom));
        quotients[i] = moduli[i].estimate_quotient(top) - 1;
      }
      const uint64_t p = quotients[0], q = quotients[kNumbers - 1];
      const Vector quotient =
          Isa::template blend<1, 0, 1, 0, 1, 0, 1, 0>(Isa::splat(p), Isa::splat(q));
      Residue& next = step < 0 ? start : table_[step];
      Vector old = {}, below = {}, carried = {};
      LIMBSLICE_UNROLL
      for (int j = 0; j < kVectors; j++) {
        Column column = {shift_up(old, row->vectors[j]), Vector{}};
        old = row->vectors[j];
        column.add_product(quotient, negated.vectors[j]);
        const Vector kept = mask_below(kTop - 1, j) | (mask_below(kTop, j) & kMask);
        next.vectors[j] = carry(join(below, column), carried, j, kTop) & kept;
        below = column.high;
      }
      row = &next;
    }
  }

  // What a fold of `rows` rows adds to its columns: minus the sum of c c', the loans, and 2^50 m,
  // so that the top limb is positive too.
  LIMBSLICE_NOINLINE void fill_bias(Residue& bias, int rows, const Residue& m) {
    Vector below = {}, m_below = {}, loans_below = {};
    for (int j = 0; j < kVectors; j++) {
      Column column = {};
      for (int i = 0; i < rows; i += 2) {
        column.add_product(table_[i].vectors[j], table_[i + 1].vectors[j]);
      }
      const Vector loans = mask_below(kTop, j) & kLoan;
      bias.vectors[j] = shift_up(m_below, m.vectors[j]) - join(below, column) + loans -
                        (shift_up(loans_below, loans) >> kLimbBits);
      below = column.high;
      m_below = m.vectors[j];
      loans_below = loans;
    }
  }

  Vector padded_[kVectors + 2];  // the accumulator, between zeros
  Vector product_[kProductVectors + 1];
  Residue first_bias_, later_bias_;
  Residue table_[kRows];
};

}  // namespace
}  // namespace limbslice::bignum
