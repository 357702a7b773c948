// Two lanes of AVX, whose integer instructions are 128 bits wide. See avx2.h for the contracts.
#pragma once

#include <immintrin.h>

#include "kernels/isa/halves.h"
#include "kernels/isa/vector.h"

namespace limbslice {
namespace {

struct AvxIntegers : VectorIsa<2> {
  static LIMBSLICE_INLINE Vector select(Vector mask, Vector if_set, Vector if_clear) {
    return Vector(_mm_blendv_pd(__m128d(if_clear), __m128d(if_set), __m128d(mask)));
  }

  static LIMBSLICE_INLINE Vector multiply_signed(Vector a, Vector b) {
    return Vector(_mm_mul_epi32(__m128i(a), __m128i(b)));
  }
  static LIMBSLICE_INLINE Vector multiply_unsigned(Vector a, Vector b) {
    return Vector(_mm_mul_epu32(__m128i(a), __m128i(b)));
  }
  static LIMBSLICE_INLINE void pin(Vector& a) { __asm__ volatile("" : "+x"(a)); }

  static constexpr int kChunk = 2;
  static LIMBSLICE_INLINE Vector permutation(Vector index) { return index << 1; }
  static LIMBSLICE_INLINE Vector permute(Vector chunk, Vector permutation) {
    return Vector(_mm_permutevar_pd(__m128d(chunk), __m128i(permutation)));
  }
  template <int kEntries>
  using Selector = TreeSelector<AvxIntegers, kEntries>;
};

using Avx = Halves<AvxIntegers>;

}  // namespace
}  // namespace limbslice
