#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {
namespace {

Cases keygen_cases(const StockCurve& curve) {
  std::mt19937_64 random(5);
  Cases cases;
  for (const Number& k : curve.scalars(random))
    cases.add({curve.bytes(k), curve.encoded(curve.multiple(k))});
  for (const Number& k : curve.bad_scalars())
    cases.add({curve.bytes(k), curve.no_point}, LIMBSLICE_BAD_SCALAR);
  return cases;
}

Cases ecdh_cases(const StockCurve& curve) {
  std::mt19937_64 random(6);
  Cases cases;
  const auto add = [&](const Number& k, const Point& p) {
    cases.add({curve.bytes(k), curve.encoded(p), curve.encoded(curve.multiple(0, k, p))});
  };
  for (const Number& k : curve.scalars(random)) add(k, curve.multiple(curve.random_scalar(random)));
  for (const Number& k :
       {Number(1), Number(2), Number(3), curve.n - 1, curve.n - 2, curve.random_scalar(random)}) {
    add(k, curve.with_x_zero(static_cast<int>(random() % 2)));
  }
  for (const Number& k : curve.bad_scalars()) {
    cases.add({curve.bytes(k), curve.encoded(curve.multiple(3)), curve.no_point},
              LIMBSLICE_BAD_SCALAR);
  }
  for (const Bytes& p : curve.bad_points()) {
    cases.add({curve.bytes(7), p, curve.no_point}, LIMBSLICE_BAD_POINT);
  }
  return cases;
}

}  // namespace

template <>
Cases cases_of(Sm2Keygen /*tag*/) {
  return keygen_cases(StockCurve(NID_sm2));
}

template <>
Cases cases_of(Sm2Ecdh /*tag*/) {
  return ecdh_cases(StockCurve(NID_sm2));
}

template <>
Cases cases_of(Sm2Decrypt /*tag*/) {
  return ecdh_cases(StockCurve(NID_sm2));
}

template <>
Cases cases_of(P256Keygen /*tag*/) {
  return keygen_cases(StockCurve(NID_X9_62_prime256v1));
}

template <>
Cases cases_of(P256Ecdh /*tag*/) {
  return ecdh_cases(StockCurve(NID_X9_62_prime256v1));
}

template <>
Cases cases_of(P384Keygen /*tag*/) {
  return keygen_cases(StockCurve(NID_secp384r1));
}

template <>
Cases cases_of(P384Ecdh /*tag*/) {
  return ecdh_cases(StockCurve(NID_secp384r1));
}

}  // namespace limbslice::test
