// A Ring in doubles, on AVX2 with FMA. See ring.h for the layout and the reduction.
#pragma once

#include "kernels/bignum/doubles_product.h"

namespace limbslice::bignum {
namespace {

// Row i of the table is the weight of limb kLowLimbs + i, and a pass folds up to kRows limbs.
template <int kNumberCount, int kModulusBits, int kWidth, int kLowLimbCount, int kRows>
class DoublesRing : public DoubleLimbs<kNumberCount, kWidth, kLowLimbCount> {
  using Limbs = DoubleLimbs<kNumberCount, kWidth, kLowLimbCount>;
  using Limbs::carry, Limbs::shift_up, Limbs::broadcast, Limbs::total;
  using Limbs::kHigh, Limbs::kWhole, Limbs::kToNextLimb;
  using Limbs::kStep, Limbs::kLowLimbs, Limbs::kLowVectors, Limbs::kProductVectors;

 public:
  using Isa = Avx2Fma;
  using Limbs::kNumbers, Limbs::kLimbs, Limbs::kVectors;
  static constexpr int kBits = kModulusBits;

  struct Residue {
    Isa::Vector vectors[kVectors];  // the bits of doubles
  };

  static void set_limbs(Residue& x, int place, const int64_t (&limbs)[kLimbs]) {
    int64_t carried = 0;
    for (int i = 0; i < kLimbs; i++) {
      const int64_t sum = limbs[i] + carried;
      carried = (sum + (int64_t{1} << (kWidth - 1))) >> kWidth;
      const auto limb = static_cast<double>(sum - (carried << kWidth));
      words(x.vectors)[i * kNumbers + place] = __builtin_bit_cast(uint64_t, limb);
    }
  }

  static void get_limbs(int64_t (&limbs)[kLimbs], const Residue& x, int place) {
    for (int i = 0; i < kLimbs; i++) {
      const uint64_t bits = words(x.vectors)[i * kNumbers + place];
      limbs[i] = static_cast<int64_t>(__builtin_bit_cast(double, bits));
    }
  }

  LIMBSLICE_NOINLINE void set_moduli(const Modulus* moduli) {
    fill_table(moduli);
    // Folding zero gives just the sums of c c', which every product must then cancel.
    __builtin_memset(product_, 0, sizeof product_);
    reduce();
    for (int j = 0; j < kProductVectors; j++) {
      bias_[j] = all(-kWhole) - (j < kVectors ? accumulator_.by_first_limb()[kStep * j] : Real{});
    }
  }

  LIMBSLICE_NOINLINE void set(const Residue& x) {
    Real below = {};
    for (int j = 0; j < kVectors; j++) accumulator_.put(j, Real(x.vectors[j]), below);
  }

  void get(Residue& x) const {
    for (ptrdiff_t j = 0; j < kVectors; j++) {
      x.vectors[j] = Isa::Vector(accumulator_.by_first_limb()[kStep * j]);
    }
  }

  LIMBSLICE_NOINLINE void square() {
    DoublesProduct<Limbs, true>::run(product_, accumulator_, nullptr, bias_);
    reduce();
  }

  LIMBSLICE_NOINLINE void multiply(const Residue& x) {
    DoublesProduct<Limbs, false>::run(product_, accumulator_, &x, bias_);
    reduce();
  }

 private:
  static constexpr double kExact = power_of_two(53);
  static constexpr double kTerm = Limbs::kTermBound;
  static constexpr double kRounding = Limbs::kRoundingBound;
  static constexpr double kRowBound = 0.6;  // in size, as a multiple of the modulus
  static constexpr int kPairs = kRows / 2;
  static_assert(kRows % (2 * kStep) == 0 && kRows <= kLowLimbs + 2);
  static_assert(kPairs * 4 * kTerm < power_of_two(51 + kWidth), "a high sum stays in its binade");
  static_assert(kWhole + kPairs * (kRounding + kTerm * kToNextLimb) + Limbs::kLimbBound < kExact,
                "the sum of t t' is exact");
  static_assert(Limbs::kColumnBound + kPairs * (2 * kRounding + 3 * kTerm * kToNextLimb + 1) <
                    kExact,
                "a column is exact");
  static_assert(kRows * (Limbs::kLimbBound * kRowBound * power_of_two(-kHeadroom) +
                         power_of_two(kWidth - 2 * kHeadroom - 1)) +
                    power_of_two(54 - kWidth) <
                Limbs::kTopBound);

  // A fold takes the columns in groups of near-equal size, at most four. This is the size of the
  // group that starts at vector j.
  static constexpr int group_size(int j) {
    const int left = kLowVectors - j - 1;
    return left / (left / 4 + 1) + 1;
  }

  static constexpr int end_of_like_groups(int j) {
    const int size = group_size(j);
    while (j < kLowVectors && group_size(j) == size) j += size;
    return j;
  }

  // Rows i and i + kStep make a pair. The table is in the order in which a fold reads it: by group,
  // then by pair, then by vector. This is where vector j of row i goes.
  template <int kGroup = 0>
  static LIMBSLICE_INLINE size_t place_in_table(size_t i, int j) {
    constexpr int kSize = group_size(kGroup);
    if constexpr (kGroup + kSize < kLowVectors) {
      if (j >= kGroup + kSize) return place_in_table<kGroup + kSize>(i, j);
    }
    const size_t pair = i / (2 * kStep) * kStep + i % kStep;
    return kGroup * kRows + 2 * (pair * kSize + j - kGroup) + i / kStep % 2;
  }

  // Each row is 2^kWidth times the one before, less the nearest multiple of m.
  LIMBSLICE_INLINE void fill_table(const Modulus* moduli) {
    Residue m;
    load_shifted_moduli<DoublesRing>(m, moduli);
    // -2^kWidth / m, with m in units of its last limb.
    const auto inverse_of = [&](int i) {
      const auto reciprocal = static_cast<int64_t>(moduli[i].reciprocal());
      return static_cast<double>(reciprocal) * -power_of_two(kHeadroom - 62);
    };
    const double p = inverse_of(0), q = inverse_of(kNumbers - 1);
    const Real inverse = {p, q, p, q};

    Real row[kLowVectors] = {};
    row[kLowVectors - 1] = Real{0, 0, kNumbers - 1, 1};
    LIMBSLICE_ROLLED
    for (size_t i = 0; i < kRows; i++) {
      const Real leading = multiply_add(broadcast(row, kLowLimbs - 2), all(kToNextLimb),
                                        broadcast(row, kLowLimbs - 1));
      const Real quotient = multiply_add(leading, inverse, all(kWhole)) - all(kWhole);
      Real below = all(kHigh), old = {}, carried = {};
      LIMBSLICE_UNROLL
      for (int j = 0; j < kLowVectors; j++) {
        Real high = all(kHigh);
        const Real low =
            Isa::split_product(high, quotient, Real(m.vectors[j])) + shift_up(old, row[j]);
        const Real received = multiply_add(shift_up(below, high), all(kToNextLimb), all(-kWhole));
        old = row[j];
        row[j] = table_[place_in_table(i, j)] = carry(low + received, carried);
        below = high;
      }
    }
  }

  // (high, low) += (t0 + rows[1]) * (t1 + rows[0]). Subtracting with an FMA leaves three
  // instructions for each kind of pipe. With intrinsics, GCC 12 makes a signature 4% slower.
  static LIMBSLICE_INLINE void add_pair(Real& high, Real& low, Real t0, Real t1, const Real* rows) {
    Real a, b, rest;
    __asm__ volatile(
        "vaddpd %[row1], %[t0], %[a]\n\t"
        "vaddpd %[row0], %[t1], %[b]\n\t"
        "vmovapd %[high], %[rest]\n\t"
        "vfmadd231pd %[a], %[b], %[high]\n\t"
        "vfnmadd231pd %[high], %[one], %[rest]\n\t"
        "vfmadd231pd %[a], %[b], %[rest]\n\t"
        "vaddpd %[rest], %[low], %[low]"
        : [a] "=&x"(a), [b] "=&x"(b), [rest] "=&x"(rest), [high] "+&x"(high), [low] "+&x"(low)
        : [t0] "x"(t0), [t1] "x"(t1), [row0] "m"(rows[0]), [row1] "m"(rows[1]), [one] "x"(all(1)));
  }

  // What passes from one group of a fold's columns to the next.
  struct FoldState {
    Real offset, top_offset;  // cancel kWhole and the sum of t t'; the top limb has no low sum
    Real high_below, carried, result_below;
  };

  // The last pass writes the accumulator, and any other writes in place.
  template <bool kIsLast>
  LIMBSLICE_INLINE void finish(Real* x, ptrdiff_t j, Real value, FoldState& state) {
    if constexpr (kIsLast) {
      accumulator_.put(j, value, state.result_below);
    } else {
      x[j] = value;
    }
  }

  // The columns from vector kFirst on. A group's carries wait until after the next group's loop,
  // when their inputs are ready. kWaiting is the size of the group before.
  template <bool kIsLast, int kFolded, int kFirst = 0, int kWaiting = group_size(0)>
  LIMBSLICE_INLINE void fold_columns(Real* x, FoldState state) {
    constexpr int kSize = group_size(kFirst);
    constexpr int kEnd = kWaiting == kSize ? end_of_like_groups(kFirst) : kFirst + kSize;
    LIMBSLICE_ROLLED
    for (ptrdiff_t j = kFirst; j < kEnd; j += kSize) {
      Real high[kSize], low[kSize];
      LIMBSLICE_UNROLL
      for (int g = 0; g < kSize; g++) {
        high[g] = all(kHigh);
        low[g] = x[j + g];
      }
      const Real* rows = table_ + j * kRows;
      LIMBSLICE_ROLLED
      for (const Real* t = x + kLowVectors; t < x + kLowVectors + kFolded; t += 2) {
        LIMBSLICE_UNROLL
        for (int i = 0; i < kStep; i++) {
          const Real t0 = broadcast(t, i), t1 = broadcast(t + 1, i);
          LIMBSLICE_UNROLL
          for (int g = 0; g < kSize; g++, rows += 2) add_pair(high[g], low[g], t0, t1, rows);
        }
      }
      if (j > 0) {
        LIMBSLICE_UNROLL
        for (int g = -kWaiting; g < 0; g++) {
          finish<kIsLast>(x, j + g, carry(x[j + g], state.carried), state);
        }
      }
      LIMBSLICE_UNROLL
      for (int g = 0; g < kSize; g++) {
        const Real received = shift_up(state.high_below, high[g]);
        x[j + g] = multiply_add(received, all(kToNextLimb), state.offset) + low[g];
        state.high_below = high[g];
      }
      fence();
    }
    if constexpr (kEnd < kLowVectors) {
      fold_columns<kIsLast, kFolded, kEnd, kSize>(x, state);
    } else {
      LIMBSLICE_UNROLL
      for (int j = kLowVectors - kSize; j < kLowVectors; j++) {
        finish<kIsLast>(x, j, carry(x[j], state.carried), state);
      }
      const Real top =
          multiply_add(state.high_below + state.carried, all(kToNextLimb), state.top_offset);
      finish<kIsLast>(x, kLowVectors, shift_up(top, Real{}), state);
      if constexpr (!kIsLast) x[kVectors] = Real{};
    }
  }

  // Folds the kFolded vectors from x[kLowVectors] on into those below, and a small top limb. Only
  // the first pass finds them without their carries.
  template <bool kIsFirst, bool kIsLast, int kFolded>
  LIMBSLICE_NOINLINE void fold(Real* x) {
    Real* t = x + kLowVectors;
    Real carried = {}, high = all(kHigh), low = {};
    LIMBSLICE_UNROLL
    for (int j = 0; j < kFolded; j += 2) {
      if constexpr (kIsFirst) {
        t[j] = carry(t[j], carried);
        t[j + 1] = carry(t[j + 1], carried);
      }
      const Real dropped = Isa::split_product(high, t[j], t[j + 1]);
      low = j == 0 ? dropped : low + dropped;
    }
    high = total(high - all(kHigh)) + all(kHigh);
    const Real top_offset = high * all(-kToNextLimb);
    const FoldState state = {top_offset - total(low), top_offset, high, Real{}, Real{}};
    fence();
    fold_columns<kIsLast, kFolded>(x, state);
  }

  // Folds the product's kLeft vectors into the accumulator, from the top down.
  template <int kLeft = kProductVectors>
  LIMBSLICE_INLINE void reduce() {
    constexpr int kFolded = smaller(kRows / kStep, (kLeft - kLowVectors + 1) / 2 * 2);
    constexpr int kAt = larger(0, kLeft - kLowVectors - kFolded);
    fold<kLeft == kProductVectors, kAt == 0, kFolded>(product_ + kAt);
    if constexpr (kAt > 0) reduce<kAt + kVectors>();
  }

  Real table_[kLowVectors * kRows];
  Real bias_[kProductVectors];
  Windows<Limbs> accumulator_;
  Real product_[kProductVectors + 1];
};

}  // namespace
}  // namespace limbslice::bignum
