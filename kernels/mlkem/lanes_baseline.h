// Eight coefficients, with the instructions that every CPU of the target has.
#pragma once

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include "kernels/keccak/permutation.h"
#include "kernels/mlkem/lanes.h"

namespace limbslice::mlkem {
namespace {

struct BaselineLanes : Lanes<8> {
  using Keccak = limbslice::Keccak<KeccakLanes<1>>;

#ifdef __SSE2__
  // Compilers do not find these two in the plain code.
  static LIMBSLICE_INLINE Vector multiply_high(Vector a, Vector b) {
    return Vector(_mm_mulhi_epi16(__m128i(a), __m128i(b)));
  }
  static LIMBSLICE_INLINE Pairs multiply_pairs(Vector a, Vector b) {
    return Pairs(_mm_madd_epi16(__m128i(a), __m128i(b)));
  }
#endif
};

}  // namespace
}  // namespace limbslice::mlkem
