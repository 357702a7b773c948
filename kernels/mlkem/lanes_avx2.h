// Sixteen coefficients in AVX2.
#pragma once

#include <immintrin.h>

#include <array>

#include "kernels/keccak/lanes_avx2.h"
#include "kernels/keccak/permutation.h"
#include "kernels/mlkem/lanes.h"

namespace limbslice::mlkem {
namespace {

struct Avx2Lanes : Lanes<16> {
  using Keccak = limbslice::Keccak<KeccakLanes<1>, KeccakAvx2>;

  static LIMBSLICE_INLINE Vector multiply_high(Vector a, Vector b) {
    return Vector(_mm256_mulhi_epi16(__m256i(a), __m256i(b)));
  }
  static LIMBSLICE_INLINE Pairs multiply_pairs(Vector a, Vector b) {
    return Pairs(_mm256_madd_epi16(__m256i(a), __m256i(b)));
  }

  template <int kBits>
  static LIMBSLICE_INLINE Vector load_fields(const uint8_t* bytes) {
    // The upper half takes the last 16 bytes, so that no load passes the end.
    constexpr int kUpperStart = larger(2 * kBits - 16, 0);
    constexpr auto kOrder = tabulate<Bytes>(
        [](int i) { return (i / 2 * kBits / 8 + i % 2 - i / 16 * kUpperStart) % 16; });
    __m256i halves;
    if constexpr (kBits > 8) {
      halves = _mm256_loadu2_m128i(reinterpret_cast<const __m128i_u*>(bytes + kUpperStart),
                                   reinterpret_cast<const __m128i_u*>(bytes));
    } else {
      int64_t word = 0;
      __builtin_memcpy(&word, bytes, 2 * kBits);
      halves = _mm256_set1_epi64x(word);
    }
    return Vector(_mm256_shuffle_epi8(halves, __m256i(kOrder)));
  }

  template <int kBits>
  static LIMBSLICE_INLINE void store_fields(uint8_t* bytes, Quads quads) {
    if constexpr (kBits < 8) {
      Lanes::store_fields<kBits>(bytes, quads);
    } else {
      constexpr auto kOrder =
          tabulate<Bytes>([](int i) { return i % 16 + (i % 16 < kBits / 2 ? 0 : 8 - kBits / 2); });
      const __m256i packed = _mm256_shuffle_epi8(__m256i(quads), __m256i(kOrder));
      const __m128i upper = _mm256_extracti128_si256(packed, 1);
      const int last = _mm_extract_epi32(upper, 2);
      _mm_storeu_si128(reinterpret_cast<__m128i_u*>(bytes), _mm256_castsi256_si128(packed));
      _mm_storeu_si64(bytes + kBits, upper);
      __builtin_memcpy(bytes + kBits + 8, &last, kBits - 8);
    }
  }

  static LIMBSLICE_INLINE size_t keep_reduced_var(int16_t* out, const uint8_t bytes[24]) {
    constexpr auto kShifts = tabulate<Vector>([](int lane) { return lane % 2 == 0 ? 16 : 1; });
    const auto fields = __m256i(load_fields<12>(bytes) * kShifts >> 4);
    const __m256i is_kept = _mm256_cmpgt_epi16(_mm256_set1_epi16(kQ), fields);
    const unsigned mask = _mm256_movemask_epi8(_mm256_packs_epi16(is_kept, is_kept));
    const size_t count = keep_var(out, _mm256_castsi256_si128(fields), mask & 0xff);
    return count + keep_var(out + count, _mm256_extracti128_si256(fields, 1), mask >> 24);
  }

 private:
  using Bytes = uint8_t __attribute__((vector_size(32)));

  // For each set of eight lanes, the shuffle that moves its members to the front.
  alignas(16) static constexpr auto kGatherings = [] {
    std::array<std::array<uint16_t, 8>, 256> table{};
    for (int set = 0; set < 256; set++) {
      for (int lane = 0, count = 0; lane < 8; lane++) {
        if ((set >> lane & 1) != 0) table[set][count++] = 0x0100 + 0x0202 * lane;
      }
    }
    return table;
  }();

  static LIMBSLICE_INLINE size_t keep_var(int16_t* out, __m128i fields, unsigned set) {
    const __m128i order = _mm_load_si128(reinterpret_cast<const __m128i*>(&kGatherings[set]));
    _mm_storeu_si128(reinterpret_cast<__m128i_u*>(out), _mm_shuffle_epi8(fields, order));
    return __builtin_popcount(set);
  }
};

}  // namespace
}  // namespace limbslice::mlkem
