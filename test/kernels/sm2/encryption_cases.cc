#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {

template <>
Cases cases_of(Sm2Encrypt /*tag*/) {
  const StockCurve sm2(NID_sm2);
  std::mt19937_64 random(10);
  Cases cases;
  const auto add = [&](const Number& k, const Point& p) {
    cases.add({k.big_endian(), sm2.encoded(p), sm2.encoded(sm2.multiple(k)),
               sm2.encoded(sm2.multiple(0, k, p))});
  };
  for (const Number& k : sm2.scalars(random)) add(k, sm2.multiple(sm2.random_scalar(random)));
  // With P = G or -G the two products are equal or opposite.
  for (const Point& p :
       {sm2.multiple(1), sm2.multiple(sm2.n - 1), sm2.with_x_zero(0), sm2.with_x_zero(1)}) {
    for (const Number& k : {Number(1), Number(2), sm2.n - 1, sm2.n - 2, sm2.random_scalar(random)})
      add(k, p);
  }
  for (const Number& k : sm2.bad_scalars()) {
    cases.add({k.big_endian(), sm2.encoded(sm2.multiple(3)), kNoPoint, kNoPoint},
              LIMBSLICE_BAD_SCALAR);
  }
  for (const Bytes& p : sm2.bad_points()) {
    cases.add({Number(7).big_endian(), p, kNoPoint, kNoPoint}, LIMBSLICE_BAD_POINT);
  }
  return cases;
}

}  // namespace limbslice::test
