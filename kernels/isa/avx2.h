// Four lanes of AVX2.
#pragma once

#include <immintrin.h>

#include "kernels/isa/vector.h"

namespace limbslice {
namespace {

struct Avx2 : VectorIsa<4> {
  static LIMBSLICE_INLINE Vector select(Vector mask, Vector if_set, Vector if_clear) {
    return Vector(_mm256_blendv_pd(__m256d(if_clear), __m256d(if_set), __m256d(mask)));
  }

  // Both operands fit 32 signed bits.
  static LIMBSLICE_INLINE Vector multiply_signed(Vector a, Vector b) {
    return Vector(_mm256_mul_epi32(__m256i(a), __m256i(b)));
  }
  // (a mod 2^32) * factor
  static LIMBSLICE_INLINE Vector multiply_low_half(Vector a, uint32_t factor) {
    return Vector(_mm256_mul_epu32(__m256i(a), __m256i(splat(factor))));
  }
  // floor(a / 2^32) * factor, for signed a
  static LIMBSLICE_INLINE Vector multiply_high_half(Vector a, uint32_t factor) {
    return multiply_signed(a >> 32, splat(factor));
  }
  // Keeps the compiler from reordering a sum, which would spill every product.
  static LIMBSLICE_INLINE void pin(Vector& a) { __asm__ volatile("" : "+x"(a)); }

  static constexpr int kGroup = 4;
  static LIMBSLICE_INLINE Vector permutation(Vector index) {
    return index << 1 | index << 33 | uint64_t{1} << 32;  // the two halves of the entry
  }
  static LIMBSLICE_INLINE Vector permute(Vector group, Vector permutation) {
    return Vector(_mm256_permutevar8x32_epi32(__m256i(group), __m256i(permutation)));
  }
  template <int kEntries>
  using Selector = TreeSelector<Avx2, kEntries>;
  template <int kEntries>
  using UniformSelector = TreeSelector<Avx2, kEntries, true>;
};

}  // namespace
}  // namespace limbslice
