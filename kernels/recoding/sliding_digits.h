// Sliding windows, with which one request skips the zeros of a public scalar.
#pragma once

#include "kernels/isa/word.h"

namespace limbslice {
namespace {

// The scalar is the sum of digit[i] * 2^i. A digit is zero, or odd and below 2^(kWidth - 1) in
// size, and then the kWidth - 1 above it are zero.
template <class U>
struct SlidingDigits {
  static constexpr int kWidth = 5;
  static constexpr int kMultiples = 1 << (kWidth - 2);  // of a point: 1, 3, 5 and so on
  int8_t digit[U::kBits + 1] = {};
  int top = -1;  // the last digit that is not zero; it is positive
};

template <class U>
LIMBSLICE_INLINE SlidingDigits<U> sliding_digits_var(const U& scalar) {
  constexpr int kWidth = SlidingDigits<U>::kWidth;
  const auto k = splat_words<Word>(scalar);
  SlidingDigits<U> digits;
  for (int i = 0, carry = 0; i <= U::kBits;) {
    const int window = static_cast<int>(k.bits(i, kWidth)) + carry;
    if (window % 2 == 0) {
      i++;
      continue;
    }
    carry = window >> (kWidth - 1);
    digits.digit[i] = static_cast<int8_t>(window - (carry << kWidth));
    digits.top = i;
    i += kWidth;
  }
  return digits;
}

}  // namespace
}  // namespace limbslice
