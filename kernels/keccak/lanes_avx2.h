// Four Keccak states in AVX2, which has no rotation.
#pragma once

#include <immintrin.h>

#include "kernels/keccak/lanes.h"

namespace limbslice {
namespace {

struct KeccakAvx2 : KeccakLanes<4> {
  template <int kBits>
  static LIMBSLICE_INLINE Word rotate(Word a) {
    if constexpr (kBits % 8 == 0) {
      constexpr uint64_t kBytes = 0x0706'0504'0302'0100;
      constexpr uint64_t kEven = kBytes << kBits | kBytes >> (64 - kBits);
      constexpr uint64_t kOdd = kEven + 0x0808'0808'0808'0808;
      return Word(_mm256_shuffle_epi8(__m256i(a), __m256i(Word{kEven, kOdd, kEven, kOdd})));
    } else if constexpr (kBits == 1) {
      return (a + a) | a >> 63;  // more ports add than shift
    } else {
      return KeccakLanes::rotate<kBits>(a);
    }
  }
};

}  // namespace
}  // namespace limbslice
