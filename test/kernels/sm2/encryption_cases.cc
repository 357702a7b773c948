#include "test/kernels/sm2/stock.h"

namespace limbslice::test {

using namespace sm2;

template <>
Cases cases_of(Sm2Encrypt /*tag*/) {
  std::mt19937_64 random(10);
  Cases cases;
  const auto add = [&](const Number& k, const Point& p) {
    cases.add({k.big_endian(), encoded(p), encoded(multiple(k)), encoded(multiple(0, k, p))});
  };
  for (const Number& k : scalars(random)) add(k, multiple(random_scalar(random)));
  // With P = G or -G the two products are equal or opposite.
  for (const Point& p : {multiple(1), multiple(kN - 1), with_x_zero(0), with_x_zero(1)}) {
    for (const Number& k : {Number(1), Number(2), kN - 1, kN - 2, random_scalar(random)}) add(k, p);
  }
  for (const Number& k : bad_scalars()) {
    cases.add({k.big_endian(), encoded(multiple(3)), kNoPoint, kNoPoint}, LIMBSLICE_BAD_SCALAR);
  }
  for (const Bytes& p : bad_points()) {
    cases.add({Number(7).big_endian(), p, kNoPoint, kNoPoint}, LIMBSLICE_BAD_POINT);
  }
  return cases;
}

template <>
Cases cases_of(Sm2Ecdh tag);

template <>
Cases cases_of(Sm2Decrypt /*tag*/) {
  return cases_of(Sm2Ecdh{});
}

}  // namespace limbslice::test
