// 256-bit integers, in constant time.
#pragma once

#ifdef __x86_64__
#include <x86gprintrin.h>
#endif

#include "kernels/compiler.h"

namespace limbslice {

struct U256 {
  uint64_t word[4];  // least significant first
};

namespace {

consteval U256 from_hex(const char (&digits)[65]) {
  U256 value{};
  for (int i = 0; i < 64; i++) {
    const uint64_t digit = digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'a' + 10;
    value.word[3 - i / 16] = value.word[3 - i / 16] << 4 | digit;
  }
  return value;
}

// One link of a carry chain. On x86-64, GCC needs the intrinsic to keep the carry in its flag.
template <bool kSubtract>
LIMBSLICE_INLINE constexpr uint64_t chain(uint64_t a, uint64_t b, uint8_t& carry) {
#ifdef __x86_64__
  if (!__builtin_is_constant_evaluated()) {
    unsigned long long word = 0;
    carry = kSubtract ? _subborrow_u64(carry, a, b, &word) : _addcarry_u64(carry, a, b, &word);
    return word;
  }
#endif
  const Uint128 wide = kSubtract ? Uint128{a} - b - carry : Uint128{a} + b + carry;
  carry = static_cast<uint8_t>(wide >> 64) & 1;
  return static_cast<uint64_t>(wide);
}

// Returns the carry.
LIMBSLICE_INLINE constexpr uint64_t add_words(U256& sum, const U256& a, const U256& b) {
  uint8_t carry = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) sum.word[i] = chain<false>(a.word[i], b.word[i], carry);
  return carry;
}

// Returns the borrow.
LIMBSLICE_INLINE constexpr uint64_t subtract_words(U256& difference, const U256& a, const U256& b) {
  uint8_t borrow = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) difference.word[i] = chain<true>(a.word[i], b.word[i], borrow);
  return borrow;
}

LIMBSLICE_INLINE U256 select(uint64_t mask, const U256& if_set, const U256& if_clear) {
  U256 chosen;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) {
    chosen.word[i] = if_clear.word[i] ^ (mask & (if_set.word[i] ^ if_clear.word[i]));
  }
  return chosen;
}

LIMBSLICE_INLINE uint64_t mask_if_zero(const U256& a) {
  return mask_if_zero(a.word[0] | a.word[1] | a.word[2] | a.word[3]);
}

LIMBSLICE_INLINE uint64_t mask_if_less(const U256& a, const U256& b) {
  U256 unused;
  return mask_from_bit(subtract_words(unused, a, b));
}

LIMBSLICE_INLINE uint64_t mask_if_equal(const U256& a, const U256& b) {
  U256 difference;
  subtract_words(difference, a, b);
  return mask_if_zero(difference);
}

LIMBSLICE_INLINE uint64_t mask_if_even(const U256& a) { return mask_from_bit(~a.word[0] & 1); }

LIMBSLICE_INLINE U256 reverse_bytes(const U256& a) {
  return {{__builtin_bswap64(a.word[3]), __builtin_bswap64(a.word[2]), __builtin_bswap64(a.word[1]),
           __builtin_bswap64(a.word[0])}};
}

// Converts between a value and its little-endian image in memory.
LIMBSLICE_INLINE U256 little_endian(U256 a) {
  if constexpr (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) {
    for (uint64_t& word : a.word) word = __builtin_bswap64(word);
  }
  return a;
}

LIMBSLICE_INLINE U256 load_little_endian(const uint8_t* bytes) {
  U256 image;
  __builtin_memcpy(&image, bytes, sizeof image);
  return little_endian(image);
}

LIMBSLICE_INLINE void store_little_endian(uint8_t* bytes, const U256& a) {
  const U256 image = little_endian(a);
  __builtin_memcpy(bytes, &image, sizeof image);
}

LIMBSLICE_INLINE U256 load_big_endian(const uint8_t* bytes) {
  return reverse_bytes(load_little_endian(bytes));
}

LIMBSLICE_INLINE void store_big_endian(uint8_t* bytes, const U256& a) {
  store_little_endian(bytes, reverse_bytes(a));
}

}  // namespace
}  // namespace limbslice
