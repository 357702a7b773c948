// Primes that are a few signed powers of 2^32, as those of SM2, P-256 and P-384 are.
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// p = 2^(64 N) + the three terms - 1. So p = -1 modulo any radix up to the first term, and a
// column's own low bits are then its quotient digit in a Montgomery reduction.
struct SolinasTerms {
  struct Term {
    int sign, exponent;
  } term[3] = {};

  // Does not compile for a prime of another shape.
  template <int N>
  consteval explicit SolinasTerms(const Modulus<N>& p) {
    Uint<N> rest = {};
    add_words(rest, p.value, {1});
    int count = 0;
    uint32_t carry = 0;
    for (int exponent = 0; exponent < 64 * N; exponent += 32) {
      const auto word = static_cast<uint32_t>(rest.word[exponent / 64] >> exponent % 64);
      const auto digit = static_cast<int32_t>(word + carry);
      if (digit == 0) continue;
      if (exponent == 0 || (digit != 1 && digit != -1)) __builtin_trap();
      term[count++] = {digit, exponent};
      carry = digit < 0 ? 1 : 0;
    }
    if (count != 3 || carry != 1) __builtin_trap();
  }
};

// sum + sign * a * 2^shift
template <class Vector>
LIMBSLICE_INLINE Vector add_shifted(const Vector& sum, int sign, const Vector& a, int shift) {
  return sign > 0 ? sum + (a << shift) : sum - (a << shift);
}

}  // namespace
}  // namespace limbslice
