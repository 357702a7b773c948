// What the one-lane fields in four full words have in common.
#pragma once

#include "kernels/field/limbs.h"
#include "kernels/isa/word.h"

namespace limbslice {
namespace {

struct FullWords {
  using Isa = Word;
  using Limbs = LimbArray<uint64_t, 4>;
  static constexpr bool kSigned = false;
  static constexpr int kLoadMagnitude = 1;

  static LIMBSLICE_INLINE U256 value_of(const Limbs& a) { return __builtin_bit_cast(U256, a); }
  static LIMBSLICE_INLINE Limbs limbs_of(const U256& a) { return __builtin_bit_cast(Limbs, a); }
  static LIMBSLICE_INLINE Limbs from_words(const Words<Word>& words) {
    return {{words.word[0], words.word[1], words.word[2], words.word[3]}};
  }
};

}  // namespace
}  // namespace limbslice
