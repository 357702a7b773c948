// Constant-time arithmetic modulo any odd m below 2^256, for the scalar work around the kernels.
// R is 2^256. Unless stated, inputs and outputs are below m.
#pragma once

#include "kernels/scalar/u256.h"

namespace limbslice {

struct Modulus {
  U256 value;
  uint64_t negated_inverse;  // -1/m mod 2^64
  U256 r;                    // R mod m
  U256 r_squared;
};

// a * b / R, for a * b < m * R.
U256 montgomery_multiply(const U256& a, const U256& b, const Modulus& m);

// low + high * 2^256, reduced. Needs m > 2^254, R mod m < 2^226, and a sum within +-2^270.
U256 reduce_wide(U256 low, int64_t high, const Modulus& m);

// Replaces each value by numerator / value, with one inversion for all. Zero stays zero and does
// not disturb the others. Needs a prime m fit for reduce_wide, and 1 <= count <= kMaxDivisions.
inline constexpr size_t kMaxDivisions = 32;
void divide_all(const U256& numerator, U256* values, size_t count, const Modulus& m);

// divide_all with the numerator R, for two lists with a modulus each. It is faster than two calls.
void divide_r_by_both(U256* first, const Modulus& first_m, U256* second, const Modulus& second_m,
                      size_t count);

namespace {

// a * 2^shift mod m.
consteval U256 shifted_constant(U256 a, int shift, const U256& m) {
  for (int i = 0; i < shift; i++) {
    U256 reduced{};
    const uint64_t carry = add_words(a, a, a);
    if (subtract_words(reduced, a, m) <= carry) a = reduced;
  }
  return a;
}

consteval Modulus make_modulus(const U256& m) {
  uint64_t inverse = 1;
  for (int i = 0; i < 6; i++) inverse *= 2 - m.word[0] * inverse;  // Newton: doubles the good bits
  return {m, 0 - inverse, shifted_constant({1}, 256, m), shifted_constant({1}, 512, m)};
}

// Subtracts m from carry * 2^256 + a unless that would be negative.
LIMBSLICE_INLINE U256 reduce_once(const U256& a, const Modulus& m, uint64_t carry = 0) {
  U256 reduced;
  const uint64_t borrow = subtract_words(reduced, a, m.value);
  return select(mask_from_bit(borrow & ~carry), a, reduced);
}

LIMBSLICE_INLINE U256 modular_add(const U256& a, const U256& b, const Modulus& m) {
  U256 sum;
  const uint64_t carry = add_words(sum, a, b);
  return reduce_once(sum, m, carry);
}

LIMBSLICE_INLINE U256 modular_subtract(const U256& a, const U256& b, const Modulus& m) {
  U256 difference;
  const uint64_t negative = mask_from_bit(subtract_words(difference, a, b));
  add_words(difference, difference, select(negative, m.value, {}));
  return difference;
}

// reduce_wide for the sum of limbs[i] * 2^offsets[i], with offsets below 256.
template <int kCount>
LIMBSLICE_INLINE U256 reduce_limbs(const int64_t (&limbs)[kCount], const int* offsets,
                                   const Modulus& m) {
  U256 low;
  Int128 sum = 0;
  LIMBSLICE_UNROLL
  for (int word = 0; word < 4; word++) {
    Int128 above = 0;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) {
      if (offsets[i] / 64 != word) continue;
      sum += static_cast<uint64_t>(limbs[i]) << offsets[i] % 64;
      above += limbs[i] >> smaller(63, 64 - offsets[i] % 64);
    }
    low.word[word] = static_cast<uint64_t>(sum);
    sum = (sum >> 64) + above;
  }
  return reduce_wide(low, static_cast<int64_t>(sum), m);
}

// Whether 1 <= a < m.
LIMBSLICE_INLINE uint64_t mask_if_unit(const U256& a, const Modulus& m) {
  return ~mask_if_zero(a) & mask_if_less(a, m.value);
}

// Any 256-bit a, reduced.
LIMBSLICE_INLINE U256 reduce(const U256& a, const Modulus& m) {
  return montgomery_multiply(a, m.r, m);
}

// A little-endian integer, reduced.
LIMBSLICE_INLINE U256 reduce_64_bytes(const uint8_t wide[64], const Modulus& m) {
  const U256 high = montgomery_multiply(load_little_endian(wide + 32), m.r_squared, m);
  return modular_add(reduce(load_little_endian(wide), m), high, m);
}

// a * b, for any 256-bit a.
LIMBSLICE_INLINE U256 modular_multiply(const U256& a, const U256& b, const Modulus& m) {
  return montgomery_multiply(montgomery_multiply(a, m.r_squared, m), b, m);
}

}  // namespace
}  // namespace limbslice
