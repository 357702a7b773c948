#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// total += a * b; returns the word that overflows.
template <int N>
LIMBSLICE_INLINE uint64_t add_row(Uint<N>& total, const Uint<N>& a, uint64_t b) {
  uint64_t carry = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) {
    const Uint128 wide = Uint128{a.word[i]} * b + total.word[i] + carry;  // at most 2^128 - 1
    total.word[i] = static_cast<uint64_t>(wide);
    carry = static_cast<uint64_t>(wide >> 64);
  }
  return carry;
}

}  // namespace

template <int N>
Uint<N> montgomery_multiply(const Uint<N>& a, const Uint<N>& b, const Modulus<N>& m) {
  Uint<N> total{};
  Uint128 top = 0;
  LIMBSLICE_UNROLL
  for (const uint64_t word : b.word) {
    top += add_row(total, a, word);
    top += add_row(total, m.value, total.word[0] * m.negated_inverse);
    LIMBSLICE_UNROLL
    for (int i = 1; i < N; i++) total.word[i - 1] = total.word[i];
    total.word[N - 1] = static_cast<uint64_t>(top);
    top >>= 64;
  }
  return reduce_once(total, m, static_cast<uint64_t>(top));  // (a * b + q * m) / R < 2m
}

template <int N>
Uint<N> reduce_wide(Uint<N> low, int64_t signed_high, const Modulus<N>& m) {
  // Adding 2^16 * m makes the sum positive. The part above R, under 2^17, folds down as R mod m.
  const uint64_t high = signed_high + add_row(low, m.value, 1 << 16);
  const uint64_t carry = add_row(low, m.r, high);
  add_row(low, m.r, carry);  // after a carry, low < R / 2^13
  return reduce_once(reduce_once(low, m), m);
}

template U256 montgomery_multiply(const U256&, const U256&, const Modulus<4>&);
template U384 montgomery_multiply(const U384&, const U384&, const Modulus<6>&);
template U256 reduce_wide(U256, int64_t, const Modulus<4>&);
template U384 reduce_wide(U384, int64_t, const Modulus<6>&);

}  // namespace limbslice
