// What the one-lane fields in N full words have in common.
#pragma once

#include "kernels/field/limbs.h"
#include "kernels/isa/word.h"

namespace limbslice {
namespace {

template <int N>
struct FullWords {
  using Isa = Word;
  using Limbs = LimbArray<uint64_t, N>;
  static constexpr bool kSigned = false;
  static constexpr int kLoadMagnitude = 1;

  static LIMBSLICE_INLINE Uint<N> value_of(const Limbs& a) {
    return __builtin_bit_cast(Uint<N>, a);
  }
  static LIMBSLICE_INLINE Limbs limbs_of(const Uint<N>& a) { return __builtin_bit_cast(Limbs, a); }
  static LIMBSLICE_INLINE Limbs from_words(const Words<Word, N>& words) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < N; i++) a.limb[i] = words.word[i];
    return a;
  }
};

using FourWords = FullWords<4>::Limbs;

}  // namespace
}  // namespace limbslice
