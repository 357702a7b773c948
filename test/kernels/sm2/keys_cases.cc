#include "test/kernels/sm2/stock.h"

namespace limbslice::test {

using namespace sm2;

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

}  // namespace limbslice::test
