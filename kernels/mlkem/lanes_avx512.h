// Thirty-two coefficients in AVX-512 F, VL and BW.
//
// The zero-masking intrinsics stand in for the plain ones, about which GCC 12 warns wrongly.
#pragma once

#include <immintrin.h>

#include "kernels/keccak/lanes_avx512.h"
#include "kernels/keccak/permutation.h"
#include "kernels/mlkem/lanes.h"

namespace limbslice::mlkem {
namespace {

struct Avx512Lanes : Lanes<32> {
  using Keccak = limbslice::Keccak<KeccakAvx512<2>, KeccakAvx512<8>>;

  static LIMBSLICE_INLINE Vector multiply_high(Vector a, Vector b) {
    return Vector(_mm512_mulhi_epi16(__m512i(a), __m512i(b)));
  }
  static LIMBSLICE_INLINE Pairs multiply_pairs(Vector a, Vector b) {
    return Pairs(_mm512_madd_epi16(__m512i(a), __m512i(b)));
  }

  // Bytes move only within a block of 16, so each block first gets the words that it needs.
  template <int kBits>
  static LIMBSLICE_INLINE Vector load_fields(const uint8_t* bytes) {
    constexpr auto kWords = tabulate<Pairs>([](int i) { return i / 4 * kBits / 4 + i % 4; });
    constexpr auto kOrder =
        tabulate<Bytes>([](int i) { return i / 2 * kBits / 8 + i % 2 - i / 16 * kBits / 4 * 4; });
    return Vector(rearrange(_mm512_maskz_loadu_epi32(low_mask(kBits), bytes), kWords, kOrder));
  }

  template <int kBits>
  static LIMBSLICE_INLINE void store_fields(uint8_t* bytes, Quads quads) {
    if constexpr (kBits % 2 != 0) {
      Lanes::store_fields<kBits>(bytes, quads);
    } else {
      constexpr int kHalf = kBits / 2;  // the bytes of a quad, and the lanes of a packed block
      constexpr auto kOrder =
          tabulate<Bytes>([](int i) { return i % 16 + (i % 16 < kHalf ? 0 : 8 - kHalf); });
      constexpr auto kFrom = tabulate<Vector>([](int i) { return i / kHalf * 8 + i % kHalf; });
      const __m512i blocks = _mm512_shuffle_epi8(__m512i(quads), __m512i(kOrder));
      _mm512_mask_storeu_epi32(bytes, low_mask(kBits),
                               _mm512_permutexvar_epi16(__m512i(kFrom), blocks));
    }
  }

  // In 32-bit lanes, since compressing narrower ones needs VBMI2.
  static LIMBSLICE_INLINE size_t keep_reduced_var(int16_t* out, const uint8_t bytes[24]) {
    constexpr auto kWords = tabulate<Pairs>([](int i) { return i / 4 * 6 / 4 + i % 4; });
    constexpr auto kOrder =
        tabulate<Bytes>([](int i) { return i / 4 * 12 / 8 + i % 4 - i / 16 * 6 / 4 * 4; });
    constexpr auto kShifts = tabulate<Pairs>([](int i) { return i * 12 % 8; });
    const __m512i windows = rearrange(_mm512_maskz_loadu_epi32(0x3f, bytes), kWords, kOrder);
    const auto fields = __m512i(Pairs(windows) >> kShifts & 0xfff);
    const __mmask16 is_kept = _mm512_cmplt_epu32_mask(fields, _mm512_set1_epi32(kQ));
    const __m512i kept = _mm512_mask_compress_epi32(fields, is_kept, fields);
    _mm256_storeu_si256(reinterpret_cast<__m256i_u*>(out),
                        _mm512_maskz_cvtepi32_epi16(0xffff, kept));
    return __builtin_popcount(is_kept);
  }

 private:
  using Bytes = uint8_t __attribute__((vector_size(64)));

  static LIMBSLICE_INLINE __m512i rearrange(__m512i a, Pairs words, Bytes order) {
    return _mm512_shuffle_epi8(_mm512_maskz_permutexvar_epi32(0xffff, __m512i(words), a),
                               __m512i(order));
  }
};

}  // namespace
}  // namespace limbslice::mlkem
