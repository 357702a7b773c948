// The AVX-512 instructions behind Ifma, on eight lanes and on four.
#pragma once

#include <immintrin.h>

#include "kernels/isa/ifma.h"

namespace limbslice {
namespace {

struct Avx512Instructions {
  using Eight = VectorIsa<8>::Vector;
  using Four = VectorIsa<4>::Vector;
  static constexpr bool kInlineProducts = true;  // they are short, and there are 32 registers

  static LIMBSLICE_INLINE Eight vpmadd52luq(Eight sum, Eight a, Eight b) {
    return Eight(_mm512_madd52lo_epu64(__m512i(sum), __m512i(a), __m512i(b)));
  }
  static LIMBSLICE_INLINE Eight vpmadd52huq(Eight sum, Eight a, Eight b) {
    return Eight(_mm512_madd52hi_epu64(__m512i(sum), __m512i(a), __m512i(b)));
  }
  static LIMBSLICE_INLINE Four vpmadd52luq(Four sum, Four a, Four b) {
    return Four(_mm256_madd52lo_epu64(__m256i(sum), __m256i(a), __m256i(b)));
  }
  static LIMBSLICE_INLINE Four vpmadd52huq(Four sum, Four a, Four b) {
    return Four(_mm256_madd52hi_epu64(__m256i(sum), __m256i(a), __m256i(b)));
  }
  static LIMBSLICE_INLINE Eight vpermt2q(Eight first, Eight index, Eight second) {
    return Eight(_mm512_permutex2var_epi64(__m512i(first), __m512i(index), __m512i(second)));
  }
  template <int kLanes>
  static LIMBSLICE_INLINE Eight valignq(Eight high, Eight low) {
    return Eight(_mm512_maskz_alignr_epi64(0xff, __m512i(high), __m512i(low), kLanes));
  }
  static LIMBSLICE_INLINE Eight vbroadcasti32x4(const uint64_t* pair) {
    const __m128i both = _mm_load_si128(reinterpret_cast<const __m128i*>(pair));
    return Eight(_mm512_maskz_broadcast_i32x4(0xffff, both));
  }

  // Hides a value from the optimiser.
  static LIMBSLICE_INLINE void pin(auto& a) { __asm__("" : "+v"(a)); }
};

}  // namespace
}  // namespace limbslice
