#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/obj_mac.h>

#include <optional>

#include "kernels/scalar/moduli.h"
#include "test/kernels/cases.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

const Number kP = kSm2Prime.value;
const Number kN = kSm2Order.value;
const Bytes kNoPoint(64);

using Point = std::shared_ptr<EC_POINT>;

const EC_GROUP* group() {
  static const std::shared_ptr<EC_GROUP> sm2(EC_GROUP_new_by_curve_name(NID_sm2), EC_GROUP_free);
  return sm2.get();
}

Point new_point() { return {EC_POINT_new(group()), EC_POINT_free}; }

// [g]G + [k]P
Point multiple(const Number& g, const Number& k = 0, const Point& p = nullptr) {
  const Point result = new_point();
  EC_POINT_mul(group(), result.get(), (g % kN).get(), p.get(), p ? k.get() : nullptr, nullptr);
  return result;
}

// Zeros for infinity.
Bytes encoded(const Point& p) {
  Bytes bytes(65);
  EC_POINT_point2oct(group(), p.get(), POINT_CONVERSION_UNCOMPRESSED, bytes.data(), 65, nullptr);
  return {bytes.begin() + 1, bytes.end()};
}

Number x_of(const Point& p) {
  return Number::big_endian(std::span<const uint8_t>(encoded(p)).first(32));
}
Number x_bar(const Point& p) { return x_of(p) % (Number(1) << 127) + (Number(1) << 127); }

// The first point whose x is at least this.
Point with_x_from(const Number& x, int y_bit) {
  const Point p = new_point();
  const int found = EC_POINT_set_compressed_coordinates(group(), p.get(), x.get(), y_bit, nullptr);
  return found == 1 ? p : with_x_from(x + 1, y_bit);
}

Point with_x_zero(int y_bit) { return with_x_from(0, y_bit); }

// Off the curve, infinity as zeros, and x = p in place of x = 0.
std::vector<Bytes> bad_points() {
  Bytes off_curve = encoded(multiple(5)), unreduced = encoded(with_x_zero(0));
  off_curve[63] ^= 1;
  std::ranges::copy(kP.big_endian(), unreduced.begin());
  return {off_curve, kNoPoint, unreduced, Bytes(64, 0xff)};
}

std::vector<Number> bad_scalars() { return {0, kN, kN + 1, (Number(1) << 256) - 1}; }

Number random_scalar(std::mt19937_64& random) {
  return Number::big_endian(seeded_bytes(random, 40)) % (kN - 1) + 1;
}

// Random ones, then those that meet a special case in some kernel's last additions.
std::vector<Number> scalars(std::mt19937_64& random) {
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

}  // namespace

template <>
Cases cases_of(Sm2Keygen /*tag*/) {
  std::mt19937_64 random(5);
  Cases cases;
  for (const Number& k : scalars(random)) cases.add({k.big_endian(), encoded(multiple(k))});
  for (const Number& k : bad_scalars()) cases.add({k.big_endian(), kNoPoint}, LIMBSLICE_BAD_SCALAR);
  return cases;
}

template <>
Cases cases_of(Sm2Ecdh /*tag*/) {
  std::mt19937_64 random(6);
  Cases cases;
  const auto add = [&](const Number& k, const Point& p) {
    cases.add({k.big_endian(), encoded(p), encoded(multiple(0, k, p))});
  };
  for (const Number& k : scalars(random)) add(k, multiple(random_scalar(random)));
  for (const Number& k : {Number(1), Number(2), Number(3), kN - 1, kN - 2, random_scalar(random)}) {
    add(k, with_x_zero(static_cast<int>(random() % 2)));
  }
  for (const Number& k : bad_scalars()) {
    cases.add({k.big_endian(), encoded(multiple(3)), kNoPoint}, LIMBSLICE_BAD_SCALAR);
  }
  for (const Bytes& p : bad_points()) {
    cases.add({Number(7).big_endian(), p, kNoPoint}, LIMBSLICE_BAD_POINT);
  }
  return cases;
}

template <>
Cases cases_of(Sm2Derive /*tag*/) {
  std::mt19937_64 random(7);
  Cases cases;
  // The static key is chosen to give this t.
  const auto add = [&](const Number& t, const Point& p, const Point& r) {
    const Number own = random_scalar(random), d = (t - x_bar(multiple(own)) * own) % kN;
    const Point sum = multiple(0, x_bar(r), r);
    EC_POINT_add(group(), sum.get(), sum.get(), p.get(), nullptr);
    const Bytes u = encoded(multiple(0, t, sum));
    cases.add({d.big_endian(), own.big_endian(), encoded(multiple(own)), encoded(p), encoded(r), u},
              u == kNoPoint ? LIMBSLICE_INFINITY : LIMBSLICE_OK);
  };
  const auto any = [&] { return multiple(random_scalar(random)); };
  for (int i = 0; i < 12; i++) add(random_scalar(random), any(), any());
  for (const Number& t : {Number(0), Number(1), Number(2), kN - 1, kN - 6}) add(t, any(), any());
  for (int i = 0; i < 4; i++) {
    const Point r = any();
    for (const Number& k : {x_bar(r), kN - x_bar(r), Number(1), kN - 1}) {
      add(random_scalar(random), multiple(0, k, r), r);
    }
  }
  add(random_scalar(random), with_x_zero(0), any());
  add(random_scalar(random), any(), with_x_zero(1));

  const Bytes k = Number(9).big_endian(), p = encoded(multiple(9));
  for (const Number& bad : bad_scalars()) {
    cases.add({bad.big_endian(), k, p, p, p, kNoPoint}, LIMBSLICE_BAD_SCALAR);
    cases.add({k, bad.big_endian(), p, p, p, kNoPoint}, LIMBSLICE_BAD_SCALAR);
  }
  for (const Bytes& bad : bad_points()) {
    cases.add({k, k, bad, p, p, kNoPoint}, LIMBSLICE_BAD_POINT);
    cases.add({k, k, p, bad, p, kNoPoint}, LIMBSLICE_BAD_POINT);
    cases.add({k, k, p, p, bad, kNoPoint}, LIMBSLICE_BAD_POINT);
  }
  return cases;
}

template <>
Cases cases_of(Sm2Sign /*tag*/) {
  return cases_of(Sm2Keygen{});
}

template <>
Cases cases_of(Sm2Verify /*tag*/) {
  std::mt19937_64 random(8);
  Cases cases;
  // The digest is chosen so that the equation holds, less `error`.
  const auto add = [&](const Point& p, const Number& r, const Number& s, const Number& error = 0) {
    const Point sum = multiple(s, (r + s) % kN, p);
    const bool valid =
        error == 0 && 0 < r && r < kN && 0 < s && s < kN && r + s != kN && encoded(sum) != kNoPoint;
    cases.add(
        {encoded(p), ((r - x_of(sum) + error) % kN).big_endian(), r.big_endian(), s.big_endian()},
        valid ? LIMBSLICE_OK : LIMBSLICE_BAD_SIGNATURE);
  };
  const auto any = [&] { return random_scalar(random); };
  for (int i = 0; i < 24; i++) add(multiple(any()), any(), any(), i % 2);
  for (const Number& small : {Number(1), Number(2), Number(6), kN - 1}) {
    const Number s = any();
    add(multiple(any()), any(), small);
    add(multiple(any()), (small - s) % kN, s);
  }
  const Number r = any(), s = any(), equal = s * ((r + s) % kN).inverse(kN);
  add(multiple(equal), r, s);      // [s]G = [t]P
  add(multiple(0 - equal), r, s);  // their sum is infinity
  add(multiple(any()), kN - s, s);
  add(with_x_zero(0), r, s);
  // [s]G + [t]P has an x above n, and then an x that only matches if x + n wraps past p.
  const Number t_inverse = ((r + s) % kN).inverse(kN);
  add(multiple(0 - equal, t_inverse, with_x_from(kN, 0)), r, s);
  add(multiple(0 - equal, t_inverse, with_x_from(1, 0)), r, s, kN - kP);
  for (const Number& bad : bad_scalars()) {
    add(multiple(any()), bad, s);
    add(multiple(any()), r, bad);
  }
  for (const Bytes& p : bad_points()) {
    cases.add({p, Bytes(32), r.big_endian(), s.big_endian()}, LIMBSLICE_BAD_POINT);
  }
  ERR_clear_error();
  return cases;
}

}  // namespace limbslice::test
