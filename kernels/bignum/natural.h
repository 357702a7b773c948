// Whole numbers as little-endian bytes, in general-purpose registers: the few steps before and
// after an exponentiation. Sizes are multiples of 8, and times depend on them alone.
#pragma once

#include <span>

#include "kernels/compiler.h"

namespace limbslice::bignum {

using Number = std::span<uint8_t>;
using ConstNumber = std::span<const uint8_t>;

// A modulus whose top bit is set.
class Modulus {
 public:
  // The bytes above a number that `reduce` reads and changes.
  static constexpr size_t kWorkspace = 16;

  explicit Modulus(ConstNumber value);

  [[nodiscard]] ConstNumber value() const { return value_; }

  // 2^126 / (the top 64 bits + 1), rounded down. It is in [2^62, 2^63).
  [[nodiscard]] uint64_t reciprocal() const { return reciprocal_; }

  // For m of b bits, x / m < 2^58 and `top` within 2 below x / 2^(b-5): a whole number that is at
  // most x / m, and less than 1.25 below it.
  [[nodiscard]] uint64_t estimate_quotient(uint64_t top) const;

  // x mod m, in x's first bytes. x is longer than m, and is followed by kWorkspace bytes.
  void reduce(Number x) const;

 private:
  ConstNumber value_;
  uint64_t reciprocal_ = 0;
};

// x += a * b and x -= a, modulo the range of x, which is at least as long as a and as b.
void add_product(Number x, ConstNumber a, ConstNumber b);
void subtract(Number x, ConstNumber a);

// x = a, with zeros above it.
void assign(Number x, ConstNumber a);

// Between big-endian and little-endian. The two do not overlap.
void reverse(Number x, ConstNumber a);

// All ones or zero.
uint64_t mask_if_equal(ConstNumber a, ConstNumber b);
uint64_t mask_if_less(ConstNumber a, ConstNumber b);

// Zeroes x unless the mask is all ones.
void keep_if(uint64_t mask, Number x);

// Writes a * 2^shift in limbs of `width` bits, at most 56. It must fit.
void to_limbs(std::span<int64_t> limbs, int width, ConstNumber a, int shift);

// x = the sum of limbs[i] * 2^(width * i), modulo the range of x. Limbs may be negative.
void from_limbs(Number x, std::span<const int64_t> limbs, int width);

}  // namespace limbslice::bignum
