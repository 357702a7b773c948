#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {

template <>
Cases cases_of(Sm2Derive /*tag*/) {
  const StockCurve sm2(NID_sm2);
  std::mt19937_64 random(7);
  Cases cases;
  const auto x_bar = [&](const Point& p) {
    return sm2.x_of(p) % (Number(1) << 127) + (Number(1) << 127);
  };
  // The static key is chosen to give this t.
  const auto add = [&](const Number& t, const Point& p, const Point& r) {
    const Number own = sm2.random_scalar(random), d = (t - x_bar(sm2.multiple(own)) * own) % sm2.n;
    const Point sum = sm2.multiple(0, x_bar(r), r);
    EC_POINT_add(sm2.group.get(), sum.get(), sum.get(), p.get(), nullptr);
    const Bytes u = sm2.encoded(sm2.multiple(0, t, sum));
    cases.add({d.big_endian(), own.big_endian(), sm2.encoded(sm2.multiple(own)), sm2.encoded(p),
               sm2.encoded(r), u},
              u == kNoPoint ? LIMBSLICE_INFINITY : LIMBSLICE_OK);
  };
  const auto any = [&] { return sm2.multiple(sm2.random_scalar(random)); };
  for (int i = 0; i < 12; i++) add(sm2.random_scalar(random), any(), any());
  for (const Number& t : {Number(0), Number(1), Number(2), sm2.n - 1, sm2.n - 6})
    add(t, any(), any());
  for (int i = 0; i < 4; i++) {
    const Point r = any();
    for (const Number& k : {x_bar(r), sm2.n - x_bar(r), Number(1), sm2.n - 1}) {
      add(sm2.random_scalar(random), sm2.multiple(0, k, r), r);
    }
  }
  add(sm2.random_scalar(random), sm2.with_x_zero(0), any());
  add(sm2.random_scalar(random), any(), sm2.with_x_zero(1));

  const Bytes k = Number(9).big_endian(), p = sm2.encoded(sm2.multiple(9));
  for (const Number& bad : sm2.bad_scalars()) {
    cases.add({bad.big_endian(), k, p, p, p, kNoPoint}, LIMBSLICE_BAD_SCALAR);
    cases.add({k, bad.big_endian(), p, p, p, kNoPoint}, LIMBSLICE_BAD_SCALAR);
  }
  for (const Bytes& bad : sm2.bad_points()) {
    cases.add({k, k, bad, p, p, kNoPoint}, LIMBSLICE_BAD_POINT);
    cases.add({k, k, p, bad, p, kNoPoint}, LIMBSLICE_BAD_POINT);
    cases.add({k, k, p, p, bad, kNoPoint}, LIMBSLICE_BAD_POINT);
  }
  return cases;
}

}  // namespace limbslice::test
