// Signed odd digits, so that every window of a scalar costs exactly one addition.
//
// Let b_j be the w-bit digits of (k >> 1) + 2^(wn - 1). Then k | 1 is the sum of the n terms
// (2 b_j + 1 - 2^w) * 2^(wj), for any k < 2^(wn). The top digit is positive.
#pragma once

#include "kernels/isa/lanes.h"

namespace limbslice {
namespace {

template <class Isa>
struct Digit {
  typename Isa::Vector index;     // the digit's size is 2 * index + 1
  typename Isa::Vector negative;  // a mask
};

// Window 0 starts at bit `first`. One narrower window can stand for the bits below.
template <int kWidth, class Isa, int N>
LIMBSLICE_INLINE Digit<Isa> odd_digit(const Words<Isa, N>& scalar, int window, int first = 0) {
  const auto bits = scalar.bits(first + kWidth * window + 1, kWidth);
  const auto negative = Isa::mask_from_bit((bits >> (kWidth - 1)) ^ 1);
  return {(bits ^ negative) & low_mask(kWidth - 1), negative};
}

template <int kWidth, class Isa, int N>
LIMBSLICE_INLINE Digit<Isa> top_odd_digit(const Words<Isa, N>& scalar, int window, int first = 0) {
  return {scalar.bits(first + kWidth * window + 1, kWidth - 1), Isa::splat(0)};
}

// k, or n - k when k is even: the caller negates the result to match.
template <int N>
LIMBSLICE_INLINE Uint<N> odd_form(const Uint<N>& k, const Uint<N>& n) {
  Uint<N> complement;
  subtract_words(complement, n, k);
  return select(mask_if_even(k), complement, k);
}

template <class Isa, int N>
LIMBSLICE_INLINE typename Isa::Vector mask_if_even(const Words<Isa, N>& scalar) {
  return Isa::mask_from_bit((scalar.word[0] & 1) ^ 1);
}

}  // namespace
}  // namespace limbslice
