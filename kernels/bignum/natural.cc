#include "kernels/bignum/natural.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace limbslice::bignum {
namespace {

static_assert(std::endian::native == std::endian::little);

uint64_t word_at(const uint8_t* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

void set_word(uint8_t* bytes, uint64_t word) { std::memcpy(bytes, &word, sizeof word); }

// The carries below are the top halves of 128-bit sums: a comparison could become a branch.
uint64_t high_word(Uint128 sum) { return static_cast<uint64_t>(sum >> 64); }

// Adds a * factor to as many bytes at x, and returns the word that is carried out. With kFlip all
// ones it subtracts, and returns the word that is borrowed: x - y = ~(~x + y).
template <uint64_t kFlip>
uint64_t add_multiple(uint8_t* x, ConstNumber a, uint64_t factor) {
  uint64_t carry = 0;
  for (size_t i = 0; i < a.size(); i += 8) {
    const Uint128 sum = Uint128{word_at(&a[i])} * factor + (word_at(x + i) ^ kFlip) + carry;
    set_word(x + i, static_cast<uint64_t>(sum) ^ kFlip);
    carry = high_word(sum);
  }
  return carry;
}

constexpr uint64_t kAdd = 0;
constexpr uint64_t kSubtract = ~uint64_t{0};

// The same, and passes the carry up to the end of x.
template <uint64_t kFlip>
void add_multiple_throughout(Number x, ConstNumber a, uint64_t factor) {
  uint64_t carry = add_multiple<kFlip>(x.data(), a.first(std::min(a.size(), x.size())), factor);
  for (size_t i = a.size(); i < x.size(); i += 8) {
    const Uint128 sum = Uint128{word_at(&x[i]) ^ kFlip} + carry;
    set_word(&x[i], static_cast<uint64_t>(sum) ^ kFlip);
    carry = high_word(sum);
  }
}

}  // namespace

// Long division, a bit at a time: a division instruction's time depends on its operands.
Modulus::Modulus(ConstNumber value) : value_(value) {
  const Uint128 divisor = Uint128{word_at(&value[value.size() - 8])} + 1;
  Uint128 remainder = Uint128{1} << 63;
  for (int bit = 0; bit < 63; bit++) {
    remainder = 2 * remainder - divisor;
    const uint64_t is_negative = mask_from_bit(high_word(remainder) >> 63);
    remainder += divisor & (Uint128{is_negative} << 64 | is_negative);
    reciprocal_ = 2 * reciprocal_ + 1 + is_negative;
  }
}

// The estimate loses under 2^-3 with `top`, 2^58 * 1.5 * 2^-62 with the reciprocal, and 1 here.
uint64_t Modulus::estimate_quotient(uint64_t top) const {
  return high_word(Uint128{top} * reciprocal_) >> 3;
}

// Long division by digits of 7 bytes. Before each, x < 2^57 * m * 2^(8 * at).
void Modulus::reduce(Number x) const {
  constexpr size_t kDigit = 7;
  const size_t size = value_.size();
  std::memset(x.data() + x.size(), 0, kWorkspace);
  size_t at = 0;
  while (size + at < x.size()) at += kDigit;
  while (at != 0) {
    at -= kDigit;
    uint8_t* above = x.data() + at + size;
    const uint64_t top = word_at(above) << 5 | above[-1] >> 3;
    const uint64_t borrow = add_multiple<kSubtract>(&x[at], value_, estimate_quotient(top));
    set_word(above, word_at(above) - borrow);
  }
  // Now x < 2 m. Take m away, and give it back if that was too much.
  const uint64_t sign = word_at(&x[size]) - add_multiple<kSubtract>(x.data(), value_, 1);
  add_multiple<kAdd>(x.data(), value_, opaque(sign >> 63));
}

void add_product(Number x, ConstNumber a, ConstNumber b) {
  for (size_t i = 0; i < b.size(); i += 8) {
    add_multiple_throughout<kAdd>(x.subspan(i), a, word_at(&b[i]));
  }
}

void subtract(Number x, ConstNumber a) { add_multiple_throughout<kSubtract>(x, a, 1); }

void assign(Number x, ConstNumber a) {
  std::memcpy(x.data(), a.data(), a.size());
  std::memset(x.data() + a.size(), 0, x.size() - a.size());
}

void reverse(Number x, ConstNumber a) {
  for (size_t i = 0; i < a.size(); i += 8) {
    set_word(&x[i], __builtin_bswap64(word_at(&a[a.size() - 8 - i])));
  }
}

uint64_t mask_if_equal(ConstNumber a, ConstNumber b) {
  uint64_t difference = 0;
  for (size_t i = 0; i < a.size(); i += 8) difference |= word_at(&a[i]) ^ word_at(&b[i]);
  return mask_if_zero(difference);
}

uint64_t mask_if_less(ConstNumber a, ConstNumber b) {
  uint64_t borrow = 0;
  for (size_t i = 0; i < a.size(); i += 8) {
    borrow = high_word(Uint128{~word_at(&a[i])} + word_at(&b[i]) + borrow);
  }
  return mask_from_bit(borrow);
}

void keep_if(uint64_t mask, Number x) {
  for (size_t i = 0; i < x.size(); i += 8) set_word(&x[i], word_at(&x[i]) & mask);
}

void to_limbs(std::span<int64_t> limbs, int width, ConstNumber a, int shift) {
  const int last_word = static_cast<int>(a.size()) - 8;
  int bit = -shift;
  for (int64_t& limb : limbs) {
    const int byte = std::clamp(bit >> 3, 0, last_word);
    const int skipped = bit - 8 * byte;
    const uint64_t word = skipped <= -64 || skipped >= 64 ? 0 : word_at(&a[byte]);
    const uint64_t bits = skipped < 0 ? word << (-skipped & 63) : word >> (skipped & 63);
    limb = static_cast<int64_t>(bits & low_mask(width));
    bit += width;
  }
}

void from_limbs(Number x, std::span<const int64_t> limbs, int width) {
  uint64_t word = 0;
  int filled = 0;
  int64_t carry = 0;
  for (size_t at = 0, next = 0; at < x.size(); next++) {
    if (next < limbs.size()) carry += limbs[next];
    const uint64_t bits = carry & low_mask(width);
    carry >>= width;
    word |= bits << filled;
    filled += width;
    if (filled < 64) continue;
    set_word(&x[at], word);
    at += 8;
    filled -= 64;
    word = bits >> (width - filled);
  }
}

}  // namespace limbslice::bignum
