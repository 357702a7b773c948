#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {

template <>
Cases cases_of(Sm2Sign /*tag*/) {
  return cases_of(Sm2Keygen{});
}

template <>
Cases cases_of(Sm2Verify /*tag*/) {
  const StockCurve sm2(NID_sm2);
  std::mt19937_64 random(8);
  Cases cases;
  // The digest is chosen so that the equation holds, less `error`.
  const auto add = [&](const Point& p, const Number& r, const Number& s, const Number& error = 0) {
    const Point sum = sm2.multiple(s, (r + s) % sm2.n, p);
    const bool valid = error == 0 && 0 < r && r < sm2.n && 0 < s && s < sm2.n && r + s != sm2.n &&
                       sm2.encoded(sum) != kNoPoint;
    cases.add({sm2.encoded(p), ((r - sm2.x_of(sum) + error) % sm2.n).big_endian(), r.big_endian(),
               s.big_endian()},
              valid ? LIMBSLICE_OK : LIMBSLICE_BAD_SIGNATURE);
  };
  const auto any = [&] { return sm2.random_scalar(random); };
  for (int i = 0; i < 24; i++) add(sm2.multiple(any()), any(), any(), i % 2);
  for (const Number& small : {Number(1), Number(2), Number(6), sm2.n - 1}) {
    const Number s = any();
    add(sm2.multiple(any()), any(), small);
    add(sm2.multiple(any()), (small - s) % sm2.n, s);
  }
  const Number r = any(), s = any(), equal = s * ((r + s) % sm2.n).inverse(sm2.n);
  add(sm2.multiple(equal), r, s);      // [s]G = [t]P
  add(sm2.multiple(0 - equal), r, s);  // their sum is infinity
  add(sm2.multiple(any()), sm2.n - s, s);
  add(sm2.with_x_zero(0), r, s);
  // [s]G + [t]P has an x above n, and then an x that only matches if x + n wraps past p.
  const Number t_inverse = ((r + s) % sm2.n).inverse(sm2.n);
  add(sm2.multiple(0 - equal, t_inverse, sm2.with_x_from(sm2.n, 0)), r, s);
  add(sm2.multiple(0 - equal, t_inverse, sm2.with_x_from(1, 0)), r, s, sm2.n - sm2.prime);
  for (const Number& bad : sm2.bad_scalars()) {
    add(sm2.multiple(any()), bad, s);
    add(sm2.multiple(any()), r, bad);
  }
  for (const Bytes& p : sm2.bad_points()) {
    cases.add({p, Bytes(32), r.big_endian(), s.big_endian()}, LIMBSLICE_BAD_POINT);
  }
  ERR_clear_error();
  return cases;
}

}  // namespace limbslice::test
