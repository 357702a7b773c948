// The SM2 curve as stock OpenSSL computes it, and inputs that every operation should meet.
#pragma once

#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/obj_mac.h>

#include "kernels/sm2/constants.h"
#include "test/kernels/cases.h"
#include "test/kernels/number.h"

namespace limbslice::test::sm2 {

inline const Number kP = kSm2Prime.value;
inline const Number kN = kSm2Order.value;
inline const Bytes kNoPoint(64);

using Point = std::shared_ptr<EC_POINT>;

inline const EC_GROUP* group() {
  static const std::shared_ptr<EC_GROUP> sm2(EC_GROUP_new_by_curve_name(NID_sm2), EC_GROUP_free);
  return sm2.get();
}

inline Point new_point() { return {EC_POINT_new(group()), EC_POINT_free}; }

// [g]G + [k]P
inline Point multiple(const Number& g, const Number& k = 0, const Point& p = nullptr) {
  const Point result = new_point();
  EC_POINT_mul(group(), result.get(), (g % kN).get(), p.get(), p ? k.get() : nullptr, nullptr);
  return result;
}

// Zeros for infinity.
inline Bytes encoded(const Point& p) {
  Bytes bytes(65);
  EC_POINT_point2oct(group(), p.get(), POINT_CONVERSION_UNCOMPRESSED, bytes.data(), 65, nullptr);
  return {bytes.begin() + 1, bytes.end()};
}

inline Number x_of(const Point& p) {
  return Number::big_endian(std::span<const uint8_t>(encoded(p)).first(32));
}
inline Number x_bar(const Point& p) { return x_of(p) % (Number(1) << 127) + (Number(1) << 127); }

// The first point whose x is at least this.
inline Point with_x_from(const Number& x, int y_bit) {
  const Point p = new_point();
  const int found = EC_POINT_set_compressed_coordinates(group(), p.get(), x.get(), y_bit, nullptr);
  return found == 1 ? p : with_x_from(x + 1, y_bit);
}

inline Point with_x_zero(int y_bit) { return with_x_from(0, y_bit); }

// Off the curve, infinity as zeros, and x = p in place of x = 0.
inline std::vector<Bytes> bad_points() {
  Bytes off_curve = encoded(multiple(5)), unreduced = encoded(with_x_zero(0));
  off_curve[63] ^= 1;
  std::ranges::copy(kP.big_endian(), unreduced.begin());
  return {off_curve, kNoPoint, unreduced, Bytes(64, 0xff)};
}

inline std::vector<Number> bad_scalars() { return {0, kN, kN + 1, (Number(1) << 256) - 1}; }

inline Number random_scalar(std::mt19937_64& random) {
  return Number::big_endian(seeded_bytes(random, 40)) % (kN - 1) + 1;
}

// Random ones, then those that meet a special case in some kernel's last additions.
inline std::vector<Number> scalars(std::mt19937_64& random) {
  std::vector<Number> all;
  for (int i = 0; i < 10; i++) all.push_back(random_scalar(random));
  for (int i = 1; i <= 64; i += i < 8 ? 1 : 2) all.insert(all.end(), {i, kN - i});
  for (int i = -2; i <= 2; i++) {
    all.insert(all.end(), {(kN >> 1) + i, (Number(1) << 255) + i, (Number(1) << 256) - kN + i});
  }
  for (int digit = 1; digit < 16; digit += 2) all.push_back((Number(digit) << 253) % kN);
  for (int i = 0; i < 10; i++) all.push_back(Number::random(random) % (kN - 1) + 1);
  return all;
}

}  // namespace limbslice::test::sm2
