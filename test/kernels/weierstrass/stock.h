// A curve as stock OpenSSL computes it, and inputs that every operation should meet.
#pragma once

#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/obj_mac.h>

#include "test/kernels/cases.h"
#include "test/kernels/number.h"

namespace limbslice::test {

inline const Bytes kNoPoint(64);  // of 256 bits

using Point = std::shared_ptr<EC_POINT>;

struct StockCurve {
  std::shared_ptr<EC_GROUP> group;
  Number prime, n;
  int bits = EC_GROUP_get_degree(group.get());
  size_t size = bits / 8;
  Number r = Number(1) << bits;
  Bytes no_point = Bytes(2 * size);

  explicit StockCurve(int nid) : group(EC_GROUP_new_by_curve_name(nid), EC_GROUP_free) {
    EC_GROUP_get_curve(group.get(), prime.get(), nullptr, nullptr, nullptr);
    EC_GROUP_get_order(group.get(), n.get(), nullptr);
  }

  [[nodiscard]] Bytes bytes(const Number& a) const { return a.big_endian(size); }

  [[nodiscard]] Point new_point() const { return {EC_POINT_new(group.get()), EC_POINT_free}; }

  // [g]G + [k]P
  [[nodiscard]] Point multiple(const Number& g, const Number& k = 0,
                               const Point& p = nullptr) const {
    const Point result = new_point();
    EC_POINT_mul(group.get(), result.get(), (g % n).get(), p.get(), p ? k.get() : nullptr, nullptr);
    return result;
  }

  // Zeros for infinity.
  [[nodiscard]] Bytes encoded(const Point& p) const {
    Bytes bytes(1 + 2 * size);
    EC_POINT_point2oct(group.get(), p.get(), POINT_CONVERSION_UNCOMPRESSED, bytes.data(),
                       bytes.size(), nullptr);
    return {bytes.begin() + 1, bytes.end()};
  }

  [[nodiscard]] Number x_of(const Point& p) const {
    return Number::big_endian(std::span<const uint8_t>(encoded(p)).first(size));
  }

  // The first point whose x is at least this.
  [[nodiscard]] Point with_x_from(const Number& x, int y_bit) const {
    const Point p = new_point();
    const int found =
        EC_POINT_set_compressed_coordinates(group.get(), p.get(), x.get(), y_bit, nullptr);
    return found == 1 ? p : with_x_from(x + 1, y_bit);
  }

  [[nodiscard]] Point with_x_zero(int y_bit) const { return with_x_from(0, y_bit); }

  // Off the curve, infinity as zeros, and x = p in place of x = 0.
  [[nodiscard]] std::vector<Bytes> bad_points() const {
    Bytes off_curve = encoded(multiple(5)), unreduced = encoded(with_x_zero(0));
    off_curve.back() ^= 1;
    std::ranges::copy(bytes(prime), unreduced.begin());
    return {off_curve, no_point, unreduced, Bytes(2 * size, 0xff)};
  }

  [[nodiscard]] std::vector<Number> bad_scalars() const { return {0, n, n + 1, r - 1}; }

  [[nodiscard]] Number random_scalar(std::mt19937_64& random) const {
    return Number::big_endian(seeded_bytes(random, size + 8)) % (n - 1) + 1;
  }

  // n in signed odd digits, with the sign changed in every other block of `step` windows. The top
  // window keeps its sign, and the result is taken modulo n.
  [[nodiscard]] Number with_windows_negated(int width, int step) const {
    const int top = (bits - 1) / width;
    const Number digits = (n >> 1) + (Number(1) << (width * (top + 1) - 1));
    Number sum;
    for (int j = 0; j <= top; j++) {
      const Number digit = (digits >> width * j) % (1 << width) * 2 + 1 - (1 << width);
      sum = sum + (digit << width * j) * ((j / step + top / step) % 2 == 0 ? 1 : -1);
    }
    return sum % n;
  }

  // Random ones, then those that meet a special case in some kernel's last additions.
  [[nodiscard]] std::vector<Number> scalars(std::mt19937_64& random) const {
    std::vector<Number> all;
    for (int i = 0; i < 10; i++) all.push_back(random_scalar(random));
    for (int i = 1; i <= 64; i += i < 8 ? 1 : 2) all.insert(all.end(), {i, n - i});
    for (int i = -2; i <= 2; i++) {
      all.insert(all.end(), {(n >> 1) + i, (r >> 1) + i, r - n + i});
    }
    for (int digit = 1; digit < 16; digit += 2) all.push_back((Number(digit) << (bits - 3)) % n);
    // In parallel_windows.h, the lower and the upper lanes have equal sums for these.
    all.insert(all.end(), {with_windows_negated(6, 2), with_windows_negated(4, 4),
                           with_windows_negated(4, 2), with_windows_negated(4, bits / 8)});
    for (int i = 0; i < 10; i++) all.push_back(Number::random(random, size) % (n - 1) + 1);
    return all;
  }
};

}  // namespace limbslice::test
