// Four lanes of AVX2: Avx2 for integers, and Avx2Fma for doubles too.
#pragma once

#include <immintrin.h>

#include "kernels/isa/halves.h"
#include "kernels/isa/splitting.h"
#include "kernels/isa/vector.h"

namespace limbslice {
namespace {

struct Avx2Integers : VectorIsa<4> {
  template <class AnyVector>
  static LIMBSLICE_INLINE AnyVector select(Vector mask, AnyVector if_set, AnyVector if_clear) {
    return AnyVector(_mm256_blendv_pd(__m256d(if_clear), __m256d(if_set), __m256d(mask)));
  }

  // These read the low 32 bits of each lane.
  static LIMBSLICE_INLINE Vector multiply_signed(Vector a, Vector b) {
    return Vector(_mm256_mul_epi32(__m256i(a), __m256i(b)));
  }
  static LIMBSLICE_INLINE Vector multiply_unsigned(Vector a, Vector b) {
    return Vector(_mm256_mul_epu32(__m256i(a), __m256i(b)));
  }
  // Keeps the compiler from reordering a sum, which would spill every product.
  static LIMBSLICE_INLINE void pin(Vector& a) { __asm__ volatile("" : "+x"(a)); }

  static constexpr int kChunk = 4;
  static LIMBSLICE_INLINE Vector permutation(Vector index) {
    return index << 1 | index << 33 | uint64_t{1} << 32;  // the two halves of the entry
  }
  static LIMBSLICE_INLINE Vector permute(Vector chunk, Vector permutation) {
    pin(chunk);  // AMD cores permute a register twice as fast as memory
    return Vector(_mm256_permutevar8x32_epi32(__m256i(chunk), __m256i(permutation)));
  }
  template <int kEntries>
  using Selector = TreeSelector<Avx2Integers, kEntries>;
  template <int kEntries>
  using UniformSelector = TreeSelector<Avx2Integers, kEntries, true>;
};

struct Avx2Reals : Avx2Integers {
  using Real = double __attribute__((vector_size(32)));

  static LIMBSLICE_INLINE Real real(double a) { return Real{a, a, a, a}; }
  static LIMBSLICE_INLINE Real real(double a, double b, double c, double d) {
    return Real{a, b, c, d};
  }
  // A template, so that a unit built without FMA can include it.
  template <class AnyReal>
  static LIMBSLICE_INLINE Real multiply_add(AnyReal a, AnyReal b, AnyReal c) {
    return _mm256_fmadd_pd(a, b, c);
  }

  // Between an integer below 2^51 in size and that multiple of the unit of `magic`, which is
  // 1.5 times a power of two.
  static LIMBSLICE_INLINE Real to_real(Vector a, double magic) {
    return Real(a + Vector(real(magic))) - real(magic);
  }
  static LIMBSLICE_INLINE Vector to_integer(Real a, double magic) {
    return Vector(a + real(magic)) - Vector(real(magic));
  }
};

using Avx2 = Halves<Avx2Integers>;
using Avx2Fma = Splitting<Avx2Reals>;

}  // namespace
}  // namespace limbslice
