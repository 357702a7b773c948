// Products and squares of DoubleLimbs, column by column.
//
// Vector k of a product is the sum, over the multiplier's limbs i, of limb i times the window of
// the other factor that starts at limb kStep * k - i. Each term costs two FMAs and two additions:
// see isa/splitting.h. A square takes only the terms on and above the diagonal.
//
// The registers hold the sums of a group of about four vectors. Most limbs i reach the whole group,
// and run as a loop. The triangles of terms before and after it are unrolled. Successive groups
// with the same triangles share their code, in an outer loop.
#pragma once

#include "kernels/bignum/doubles_limbs.h"

namespace limbslice::bignum {
namespace {

// A number, held at every alignment.
template <class Limbs>
class Windows {
 public:
  // Sets vector j. `below` is vector j - 1, and becomes x.
  LIMBSLICE_INLINE void put(ptrdiff_t j, Real x, Real& below) {
    Real* aligned = windows_ + kStep * j + kStep - 1;
    if constexpr (kStep == 4) {
      aligned[-3] = _mm256_shuffle_pd(below, Limbs::middle(below, x), 5);
      aligned[-2] = Limbs::middle(below, x);
    }
    aligned[-1] = Limbs::shift_up(below, x);
    aligned[0] = below = x;
  }

  // Element i is the window that starts at limb i, from 1 - kStep to the top limb.
  [[nodiscard]] LIMBSLICE_INLINE const Real* by_first_limb() const { return windows_ + kStep - 1; }

 private:
  static constexpr int kStep = Limbs::kStep;
  Real windows_[Limbs::kVectors * kStep];
};

template <class Limbs, bool kSquare>
class DoublesProduct {
 public:
  // out = a * b + bias + kWhole in each limb, without carries. A square ignores b.
  static LIMBSLICE_INLINE void run(Real* out, const Windows<Limbs>& a, const void* b,
                                   const Real* bias) {
    run_groups<0>(out, a.by_first_limb(), b, bias, all(kStart));
  }

 private:
  static constexpr int kStep = Limbs::kStep;
  static constexpr int kTop = Limbs::kLowLimbs;
  static constexpr int kVectors = Limbs::kProductVectors;
  // A square is summed at half size, and then doubled.
  static constexpr double kScale = kSquare ? 2 : 1;
  static constexpr double kStart = Limbs::kHigh / kScale;
  static_assert(Limbs::kLimbs * Limbs::kTermBound < power_of_two(51 + Limbs::kLimbBits),
                "a high sum stays in its binade");

  // Vector k takes the multiplier's limbs from first(k) to last(k).
  static constexpr int first(int k) { return larger(0, kStep * k - kTop); }
  static constexpr int last(int k) {
    return smaller(kTop, (kStep * k + kStep - 1) / (kSquare ? 2 : 1));
  }
  // The loop of the group of `size` vectors from k takes those in [loop_begin, loop_end).
  static constexpr int loop_begin(int k, int size) { return first(k + size - 1) + 1; }
  static constexpr int loop_end(int k) { return kSquare ? (kStep * k + 1) / 2 : last(k) + 1; }
  static constexpr bool has_loop(int k, int size) { return loop_end(k) >= loop_begin(k, size); }
  static constexpr bool is_in_upper_half(int k) { return kStep * k >= kTop; }

  static constexpr int group_size(int k) {
    const int left = kVectors - k;
    return left <= 6 ? left : left < 8 ? (left + 1) / 2 : 4;
  }

  // Where the groups that have the same triangles as the one at `start` end.
  static constexpr int end_of_like_groups(int start, int size) {
    int k = start + size;
    if (!has_loop(start, size) || size % 2 != 0) return k;
    while (k + size <= kVectors && has_loop(k, size) &&
           (is_in_upper_half(start) || kStep * (k + size) <= Limbs::kLimbs)) {
      k += size;
    }
    return k;
  }

  // How much of the term of limb i a square takes, in each lane of vector k.
  static LIMBSLICE_INLINE Real weights(int i, int k) {
    const auto weight = [&](int lane) LIMBSLICE_ALWAYS {
      const int column = kStep * k + lane / Limbs::kNumbers;
      return 2 * i < column ? 1 : 2 * i == column ? 0.5 : 0;
    };
    return Real{weight(0), weight(1), weight(2), weight(3)};
  }

  // The groups from vector kFirst on. `below` is the high sum of the vector before.
  template <int kFirst>
  static LIMBSLICE_INLINE void run_groups(Real* out, const Real* a, const void* b, const Real* bias,
                                          Real below) {
    constexpr int kSize = group_size(kFirst);
    constexpr int kEnd = end_of_like_groups(kFirst, kSize);
    constexpr int kLoopBegin = loop_begin(kFirst, kSize);
    constexpr int kLoopEnd = larger(kLoopBegin, loop_end(kFirst));
    constexpr int kFirstLimb = first(kFirst);
    constexpr int kLastLimb = last(kFirst + kSize - 1);
    const auto multiplier = [&](ptrdiff_t i) LIMBSLICE_ALWAYS {
      Real limb = kSquare ? Limbs::broadcast(a + i, 0) : Limbs::broadcast(b, i);
      pin(limb);
      return limb;
    };

    LIMBSLICE_ROLLED
    for (ptrdiff_t offset = 0; offset < kEnd - kFirst; offset += kSize) {
      // How far this group's triangles are from the first group's, in the multiplier's limbs.
      const ptrdiff_t head = is_in_upper_half(kFirst) ? kStep * offset : 0;
      const ptrdiff_t tail = kSquare ? kStep * offset / 2 : kStep * offset - head;
      Real high[kSize], low[kSize] = {};
      LIMBSLICE_UNROLL
      for (Real& sum : high) sum = all(kStart);

      const auto add_row_of_triangle = [&](int i, ptrdiff_t moved) LIMBSLICE_ALWAYS {
        const Real limb = multiplier(i + moved);
        LIMBSLICE_UNROLL
        for (int g = 0; g < kSize; g++) {
          const int k = kFirst + g;
          if (i < first(k) || i > last(k)) continue;
          const Real factor = kSquare && 2 * i >= kStep * k ? limb * weights(i, k) : limb;
          const Real window = (a + kStep * offset - moved)[kStep * k - i];
          const Real dropped = Avx2Fma::split_product(high[g], factor, window);
          low[g] = i == first(k) ? dropped : low[g] + dropped;
          pin(low[g]);
        }
      };

      LIMBSLICE_UNROLL
      for (int i = kFirstLimb; i < kLoopBegin; i++) add_row_of_triangle(i, head);
      LIMBSLICE_ROLLED
      for (ptrdiff_t i = kLoopBegin + head; i < kLoopEnd + tail; i++) {
        const Real limb = multiplier(i);
        const Real* windows = a + kStep * (kFirst + offset) - i;
        LIMBSLICE_UNROLL
        for (ptrdiff_t g = 0; g < kSize; g++) {
          low[g] += Avx2Fma::split_product(high[g], limb, windows[kStep * g]);
          pin(low[g]);
        }
      }
      LIMBSLICE_UNROLL
      for (int i = kLoopEnd; i <= kLastLimb; i++) add_row_of_triangle(i, tail);

      LIMBSLICE_UNROLL
      for (int g = 0; g < kSize; g++) {
        const ptrdiff_t k = kFirst + offset + g;
        const Real received = multiply_add(Limbs::shift_up(below, high[g]),
                                           all(kScale * Limbs::kToNextLimb), bias[k]);
        out[k] = kSquare ? multiply_add(low[g], all(kScale), received) : low[g] + received;
        below = high[g];
      }
      fence();
    }
    if constexpr (kEnd < kVectors) run_groups<kEnd>(out, a, b, bias, below);
  }
};

}  // namespace
}  // namespace limbslice::bignum
