// 256-bit integers, in constant time.
#pragma once

#include "kernels/compiler.h"

namespace limbslice {

struct U256 {
  uint64_t word[4];  // least significant first
};

namespace {

consteval U256 hex_constant(const char (&digits)[65]) {
  U256 value{};
  for (int i = 0; i < 64; i++) {
    const uint64_t digit = digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'a' + 10;
    value.word[3 - i / 16] = value.word[3 - i / 16] << 4 | digit;
  }
  return value;
}

// Returns the carry.
LIMBSLICE_INLINE constexpr uint64_t add_words(U256& sum, const U256& a, const U256& b) {
  Uint128 carry = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) {
    carry += Uint128{a.word[i]} + b.word[i];
    sum.word[i] = static_cast<uint64_t>(carry);
    carry >>= 64;
  }
  return static_cast<uint64_t>(carry);
}

// Returns the borrow.
LIMBSLICE_INLINE constexpr uint64_t subtract_words(U256& difference, const U256& a, const U256& b) {
  uint64_t borrow = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) {
    const Uint128 wide = Uint128{a.word[i]} - b.word[i] - borrow;
    difference.word[i] = static_cast<uint64_t>(wide);
    borrow = static_cast<uint64_t>(wide >> 64) & 1;
  }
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
