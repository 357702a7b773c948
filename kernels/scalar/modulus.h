// Constant-time arithmetic modulo any odd m of N words, for the scalar work around the kernels.
// R is 2^(64 N). Unless stated, inputs and outputs are below m. What is only declared here is
// compiled for each width that a curve has.
#pragma once

#include "kernels/scalar/uint.h"

namespace limbslice {

template <int N>
struct Modulus {
  Uint<N> value;
  uint64_t negated_inverse;  // -1/m mod 2^64
  Uint<N> r;                 // R mod m
  Uint<N> r_squared;
};

// a * b / R, for a * b < m * R.
template <int N>
Uint<N> montgomery_multiply(const Uint<N>& a, const Uint<N>& b, const Modulus<N>& m);

// low + high * R, reduced. Needs m > R / 4, R mod m < R / 2^30, and a sum within +-2^14 R.
template <int N>
Uint<N> reduce_wide(Uint<N> low, int64_t high, const Modulus<N>& m);

inline constexpr size_t kMaxDivisions = 32;

// Replaces each value by numerator / value, with one inversion for all. Zero stays zero and does
// not disturb the others. Needs a prime m fit for reduce_wide, and 1 <= count <= kMaxDivisions.
template <int N>
void divide_all(const Uint<N>& numerator, Uint<N>* values, size_t count, const Modulus<N>& m);

// divide_all with the numerator R, for two lists with a modulus each. It is faster than two calls.
template <int N>
void divide_r_by_both(Uint<N>* first, const Modulus<N>& first_m, Uint<N>* second,
                      const Modulus<N>& second_m, size_t count);

namespace {

// a * 2^shift mod m.
template <int N>
consteval Uint<N> shifted_constant(Uint<N> a, int shift, const Uint<N>& m) {
  for (int i = 0; i < shift; i++) {
    Uint<N> reduced{};
    const uint64_t carry = add_words(a, a, a);
    if (subtract_words(reduced, a, m) <= carry) a = reduced;
  }
  return a;
}

template <int N>
consteval Modulus<N> make_modulus(const Uint<N>& m) {
  uint64_t inverse = 1;
  for (int i = 0; i < 6; i++) inverse *= 2 - m.word[0] * inverse;  // Newton: doubles the good bits
  return {m, 0 - inverse, shifted_constant({1}, 64 * N, m), shifted_constant({1}, 128 * N, m)};
}

// Subtracts m from carry * R + a unless that would be negative.
template <int N>
LIMBSLICE_INLINE Uint<N> reduce_once(const Uint<N>& a, const Modulus<N>& m, uint64_t carry = 0) {
  Uint<N> reduced;
  const uint64_t borrow = subtract_words(reduced, a, m.value);
  return select(mask_from_bit(borrow & ~carry), a, reduced);
}

template <int N>
LIMBSLICE_INLINE Uint<N> modular_add(const Uint<N>& a, const Uint<N>& b, const Modulus<N>& m) {
  Uint<N> sum;
  const uint64_t carry = add_words(sum, a, b);
  return reduce_once(sum, m, carry);
}

template <int N>
LIMBSLICE_INLINE Uint<N> modular_subtract(const Uint<N>& a, const Uint<N>& b, const Modulus<N>& m) {
  Uint<N> difference;
  const uint64_t negative = mask_from_bit(subtract_words(difference, a, b));
  add_words(difference, difference, select(negative, m.value, {}));
  return difference;
}

// reduce_wide for the sum of limbs[i] * 2^offsets[i], with offsets below 64 N.
template <int kCount, int N>
LIMBSLICE_INLINE Uint<N> reduce_limbs(const int64_t (&limbs)[kCount], const int* offsets,
                                      const Modulus<N>& m) {
  Uint<N> low;
  Int128 sum = 0;
  LIMBSLICE_UNROLL
  for (int word = 0; word < N; word++) {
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
template <int N>
LIMBSLICE_INLINE uint64_t mask_if_unit(const Uint<N>& a, const Modulus<N>& m) {
  return ~mask_if_zero(a) & mask_if_less(a, m.value);
}

// Any a, reduced.
template <int N>
LIMBSLICE_INLINE Uint<N> reduce(const Uint<N>& a, const Modulus<N>& m) {
  return montgomery_multiply(a, m.r, m);
}

// A little-endian integer, reduced.
template <int N>
LIMBSLICE_INLINE Uint<N> reduce_64_bytes(const uint8_t wide[64], const Modulus<N>& m) {
  static_assert(N >= 4 && N < 8);
  Uint<N> high = {};
  __builtin_memcpy(&high, wide + 8 * N, 64 - 8 * N);
  high = montgomery_multiply(little_endian(high), m.r_squared, m);
  return modular_add(reduce(load_little_endian<Uint<N>>(wide), m), high, m);
}

// a * b, for any a.
template <int N>
LIMBSLICE_INLINE Uint<N> modular_multiply(const Uint<N>& a, const Uint<N>& b, const Modulus<N>& m) {
  return montgomery_multiply(montgomery_multiply(a, m.r_squared, m), b, m);
}

}  // namespace
}  // namespace limbslice
