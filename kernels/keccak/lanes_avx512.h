// Two or eight Keccak states in AVX-512, where each step is one instruction.
#pragma once

#include <immintrin.h>

#include "kernels/keccak/lanes.h"

namespace limbslice {
namespace {

template <int kCount>
struct KeccakAvx512 : KeccakLanes<kCount> {
  using Word = typename KeccakLanes<kCount>::Word;

  template <int kBits>
  static LIMBSLICE_INLINE Word rotate(Word a) {
    if constexpr (kCount == 8) {
      return Word(_mm512_maskz_rol_epi64(0xff, __m512i(a), kBits));
    } else {
      return Word(_mm_rol_epi64(__m128i(a), kBits));
    }
  }
  static LIMBSLICE_INLINE Word xor3(Word a, Word b, Word c) {
    return logic < kA ^ kB ^ kC > (a, b, c);
  }
  static LIMBSLICE_INLINE Word chi(Word a, Word b, Word c) {
    return logic < kA ^ (~kB & kC) > (a, b, c);
  }

 private:
  // The truth tables of vpternlogq's three operands.
  static constexpr int kA = 0xf0, kB = 0xcc, kC = 0xaa;

  template <int kTable>
  static LIMBSLICE_INLINE Word logic(Word a, Word b, Word c) {
    if constexpr (kCount == 8) {
      return Word(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), kTable));
    } else {
      return Word(_mm_ternarylogic_epi64(__m128i(a), __m128i(b), __m128i(c), kTable));
    }
  }
};

}  // namespace
}  // namespace limbslice
