#include "test/kernels/sm2/stock.h"

namespace limbslice::test {

using namespace sm2;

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

}  // namespace limbslice::test
