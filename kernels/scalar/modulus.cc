#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// total += a * b; returns the word that overflows.
LIMBSLICE_INLINE uint64_t add_row(U256& total, const U256& a, uint64_t b) {
  uint64_t carry = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) {
    const Uint128 wide = Uint128{a.word[i]} * b + total.word[i] + carry;  // at most 2^128 - 1
    total.word[i] = static_cast<uint64_t>(wide);
    carry = static_cast<uint64_t>(wide >> 64);
  }
  return carry;
}

}  // namespace

U256 montgomery_multiply(const U256& a, const U256& b, const Modulus& m) {
  U256 total{};
  Uint128 top = 0;
  LIMBSLICE_UNROLL
  for (const uint64_t word : b.word) {
    top += add_row(total, a, word);
    top += add_row(total, m.value, total.word[0] * m.negated_inverse);
    total = {{total.word[1], total.word[2], total.word[3], static_cast<uint64_t>(top)}};
    top >>= 64;
  }
  return reduce_once(total, m, static_cast<uint64_t>(top));  // (a * b + q * m) / R < 2m
}

U256 reduce_wide(U256 low, int64_t signed_high, const Modulus& m) {
  // Adding 2^16 * m makes the sum positive. The part above 2^256, under 2^17, folds down as R.
  const uint64_t high = signed_high + add_row(low, m.value, 1 << 16);
  const uint64_t carry = add_row(low, m.r, high);
  add_row(low, m.r, carry);  // after a carry, low < 2^243
  return reduce_once(reduce_once(low, m), m);
}

}  // namespace limbslice
