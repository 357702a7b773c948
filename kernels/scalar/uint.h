// Integers of N 64-bit words, in constant time.
#pragma once

#include "kernels/compiler.h"

namespace limbslice {

template <int N>
struct Uint {
  static constexpr int kWords = N;
  static constexpr int kBits = 64 * N;
  static constexpr int kBytes = 8 * N;

  uint64_t word[N];  // least significant first
};

using U256 = Uint<4>;
using U384 = Uint<6>;

namespace {

template <size_t kSize, int N = (kSize - 1) / 16>
  requires(kSize == 16 * N + 1)
consteval Uint<N> hex_constant(const char (&digits)[kSize]) {
  Uint<N> value{};
  for (int i = 0; i < 16 * N; i++) {
    const uint64_t digit = digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'a' + 10;
    value.word[N - 1 - i / 16] = value.word[N - 1 - i / 16] << 4 | digit;
  }
  return value;
}

// Returns the carry.
template <int N>
LIMBSLICE_INLINE constexpr uint64_t add_words(Uint<N>& sum, const Uint<N>& a, const Uint<N>& b) {
  Uint128 carry = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) {
    carry += Uint128{a.word[i]} + b.word[i];
    sum.word[i] = static_cast<uint64_t>(carry);
    carry >>= 64;
  }
  return static_cast<uint64_t>(carry);
}

// Returns the borrow.
template <int N>
LIMBSLICE_INLINE constexpr uint64_t subtract_words(Uint<N>& difference, const Uint<N>& a,
                                                   const Uint<N>& b) {
  uint64_t borrow = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) {
    const Uint128 wide = Uint128{a.word[i]} - b.word[i] - borrow;
    difference.word[i] = static_cast<uint64_t>(wide);
    borrow = static_cast<uint64_t>(wide >> 64) & 1;
  }
  return borrow;
}

// (top * 2^(64 N) + a) / 2^bits, for 0 < bits < 64.
template <int N>
LIMBSLICE_INLINE constexpr Uint<N> shift_right(const Uint<N>& a, int bits, uint64_t top = 0) {
  Uint<N> shifted;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) {
    shifted.word[i] = a.word[i] >> bits | (i + 1 < N ? a.word[i + 1] : top) << (64 - bits);
  }
  return shifted;
}

template <int N>
LIMBSLICE_INLINE Uint<N> select(uint64_t mask, const Uint<N>& if_set, const Uint<N>& if_clear) {
  Uint<N> chosen;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) {
    chosen.word[i] = if_clear.word[i] ^ (mask & (if_set.word[i] ^ if_clear.word[i]));
  }
  return chosen;
}

template <int N>
LIMBSLICE_INLINE uint64_t mask_if_zero(const Uint<N>& a) {
  uint64_t any = 0;
  LIMBSLICE_UNROLL
  for (const uint64_t word : a.word) any |= word;
  return mask_if_zero(any);
}

template <int N>
LIMBSLICE_INLINE uint64_t mask_if_less(const Uint<N>& a, const Uint<N>& b) {
  Uint<N> unused;
  return mask_from_bit(subtract_words(unused, a, b));
}

template <int N>
LIMBSLICE_INLINE uint64_t mask_if_equal(const Uint<N>& a, const Uint<N>& b) {
  Uint<N> difference;
  subtract_words(difference, a, b);
  return mask_if_zero(difference);
}

template <int N>
LIMBSLICE_INLINE uint64_t mask_if_even(const Uint<N>& a) {
  return mask_from_bit(~a.word[0] & 1);
}

template <int N>
LIMBSLICE_INLINE Uint<N> reverse_bytes(const Uint<N>& a) {
  Uint<N> reversed;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) reversed.word[i] = __builtin_bswap64(a.word[N - 1 - i]);
  return reversed;
}

// Converts between a value and its little-endian image in memory.
template <int N>
LIMBSLICE_INLINE Uint<N> little_endian(Uint<N> a) {
  if constexpr (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) {
    for (uint64_t& word : a.word) word = __builtin_bswap64(word);
  }
  return a;
}

template <class U = U256>
LIMBSLICE_INLINE U load_little_endian(const uint8_t* bytes) {
  U image;
  __builtin_memcpy(&image, bytes, sizeof image);
  return little_endian(image);
}

template <int N>
LIMBSLICE_INLINE void store_little_endian(uint8_t* bytes, const Uint<N>& a) {
  const Uint<N> image = little_endian(a);
  __builtin_memcpy(bytes, &image, sizeof image);
}

template <class U = U256>
LIMBSLICE_INLINE U load_big_endian(const uint8_t* bytes) {
  return reverse_bytes(load_little_endian<U>(bytes));
}

template <int N>
LIMBSLICE_INLINE void store_big_endian(uint8_t* bytes, const Uint<N>& a) {
  store_little_endian(bytes, reverse_bytes(a));
}

}  // namespace
}  // namespace limbslice
