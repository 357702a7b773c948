#include "test/kernels/sm2/stock.h"

namespace limbslice::test {

using namespace sm2;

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
