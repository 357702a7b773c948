#include <gtest/gtest.h>
#include <openssl/evp.h>
#include <openssl/objects.h>

#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {
namespace {

// Stock gives 1, 0 or -1.
limbslice_status stock_verdict(const StockCurve& curve, Bytes point, const Number& e,
                               const Number& r, const Number& s) {
  point.insert(point.begin(), POINT_CONVERSION_UNCOMPRESSED);
  std::string name = OBJ_nid2sn(EC_GROUP_get_curve_name(curve.group.get()));
  OSSL_PARAM params[] = {OSSL_PARAM_construct_utf8_string("group", name.data(), 0),
                         OSSL_PARAM_construct_octet_string("pub", point.data(), point.size()),
                         OSSL_PARAM_construct_end()};
  EVP_PKEY* key = nullptr;
  EVP_PKEY_CTX* maker = EVP_PKEY_CTX_new_from_name(nullptr, "EC", "provider=default");
  EVP_PKEY_fromdata_init(maker);
  EXPECT_EQ(EVP_PKEY_fromdata(maker, &key, EVP_PKEY_PUBLIC_KEY, params), 1);

  ECDSA_SIG* pair = ECDSA_SIG_new();
  ECDSA_SIG_set0(pair, BN_dup(r.get()), BN_dup(s.get()));
  uint8_t der[112], *end = der;
  const int size = i2d_ECDSA_SIG(pair, &end);

  EVP_PKEY_CTX* verifier = EVP_PKEY_CTX_new_from_pkey(nullptr, key, "provider=default");
  EVP_PKEY_verify_init(verifier);
  const int verdict = EVP_PKEY_verify(verifier, der, size, curve.bytes(e).data(), curve.size);
  EVP_PKEY_CTX_free(verifier);
  ECDSA_SIG_free(pair);
  EVP_PKEY_free(key);
  EVP_PKEY_CTX_free(maker);
  return verdict == 1 ? LIMBSLICE_OK : verdict == 0 ? LIMBSLICE_BAD_SIGNATURE : LIMBSLICE_INFINITY;
}

Cases sign_cases(const StockCurve& curve) {
  const Number& n = curve.n;
  std::mt19937_64 random(11);
  Cases cases;
  const auto any = [&] { return curve.random_scalar(random); };
  const auto refuse = [&](const Number& d, const Number& k, const Number& e,
                          limbslice_status status) {
    cases.add({curve.bytes(d), curve.bytes(k), curve.bytes(e), curve.no_point}, status);
  };
  const auto add = [&](const Number& d, const Number& k, const Number& e) {
    const Number r = curve.x_of(curve.multiple(k)) % n, s = (e + r * d) * k.inverse(n) % n;
    EXPECT_EQ(stock_verdict(curve, curve.encoded(curve.multiple(d)), e, r, s), LIMBSLICE_OK);
    cases.add({curve.bytes(d), curve.bytes(k), curve.bytes(e), curve.bytes(r), curve.bytes(s)});
  };
  for (const Number& k : curve.scalars(random)) add(any(), k, Number::random(random, curve.size));
  for (const Number& d : {Number(1), n - 1}) add(d, any(), any());
  for (const Number& bad : curve.bad_scalars()) {
    add(any(), any(), bad);
    refuse(any(), bad, any(), LIMBSLICE_BAD_NONCE);
    refuse(bad, any(), any(), LIMBSLICE_BAD_SCALAR);
    refuse(bad, bad, any(), LIMBSLICE_BAD_SCALAR);
  }
  const Number d = any(), k = any();
  refuse(d, k, (0 - curve.x_of(curve.multiple(k)) * d) % n, LIMBSLICE_BAD_NONCE);  // s = 0
  return cases;
}

Cases verify_cases(const StockCurve& curve) {
  const Number& n = curve.n;
  std::mt19937_64 random(12);
  Cases cases;
  const auto any = [&] { return curve.random_scalar(random); };
  const auto add = [&](const Point& p, const Number& e, const Number& r, const Number& s,
                       limbslice_status status) {
    EXPECT_EQ(stock_verdict(curve, curve.encoded(p), e, r, s), status);
    cases.add({curve.encoded(p), curve.bytes(e), curve.bytes(r), curve.bytes(s)}, status);
  };
  // The signature whose point is [u1]G + [u2]P, and one with another digest.
  const auto add_sum = [&](const Number& u1, const Number& u2, const Point& p) {
    const Number r = curve.x_of(curve.multiple(u1, u2, p)) % n, s = r * u2.inverse(n) % n;
    add(p, u1 * s % n, r, s, LIMBSLICE_OK);
    if (random() % 4 == 0) add(p, u1 * s % n + 1, r, s, LIMBSLICE_BAD_SIGNATURE);
  };
  // A key for which the signature's point is `sum`.
  const auto add_for = [&](const Point& sum, const Number& e, const Number& r, const Number& s,
                           limbslice_status status) {
    add(curve.multiple(0 - e * r.inverse(n), s * r.inverse(n) % n, sum), e, r, s, status);
  };

  for (const Number& u : curve.scalars(random)) {
    add_sum(u, any(), curve.multiple(any()));
    add_sum(any(), u, curve.multiple(any()));
  }
  for (const Point& p : {curve.multiple(1), curve.multiple(n - 1), curve.with_x_zero(0)}) {
    add_sum(any(), any(), p);
  }
  for (const Number& u1 : {any(), any(), Number(1), Number(2), n - 1}) {
    for (const Number& u2 : {any(), Number(1), n - 1}) {
      const Number equal = u1 * u2.inverse(n), r = any(), s = r * u2.inverse(n) % n;
      add_sum(u1, u2, curve.multiple(equal));  // [u1]G = [u2]P
      add(curve.multiple(0 - equal), u1 * s % n, r, s, LIMBSLICE_INFINITY);
    }
  }

  const Point q = curve.multiple(any());
  const Number r = curve.x_of(q) % n;
  for (const Number& s : {Number(1), n - 1}) add_for(q, any(), r, s, LIMBSLICE_OK);
  for (const Number& bad : curve.bad_scalars()) {
    add_for(q, bad, r, any(), LIMBSLICE_OK);  // as a digest, it counts modulo n
    add(q, any(), bad, any(), LIMBSLICE_BAD_SIGNATURE);
    add(q, any(), r, bad, LIMBSLICE_BAD_SIGNATURE);
  }
  // An x above n. Then an r and an s that are right only modulo n, and an x that matches only if
  // r + n wraps past p or R.
  const Point high = curve.with_x_from(n + 1, 0), low = curve.with_x_from(1, 0);
  add_for(high, any(), curve.x_of(high) - n, any(), LIMBSLICE_OK);
  add_for(high, any(), curve.x_of(high), any(), LIMBSLICE_BAD_SIGNATURE);
  add_for(q, any(), r, n + 1, LIMBSLICE_BAD_SIGNATURE);
  add_for(low, any(), curve.x_of(low) + curve.prime - n, any(), LIMBSLICE_BAD_SIGNATURE);
  add_for(low, any(), curve.x_of(low) + curve.r - n, any(), LIMBSLICE_BAD_SIGNATURE);
  for (const Bytes& p : curve.bad_points()) {
    cases.add({p, curve.bytes(0), curve.bytes(r), curve.bytes(r)}, LIMBSLICE_BAD_POINT);
  }
  ERR_clear_error();
  return cases;
}

}  // namespace

template <>
Cases cases_of(P256Sign /*tag*/) {
  return sign_cases(StockCurve(NID_X9_62_prime256v1));
}

template <>
Cases cases_of(P256Verify /*tag*/) {
  return verify_cases(StockCurve(NID_X9_62_prime256v1));
}

template <>
Cases cases_of(P384Sign /*tag*/) {
  return sign_cases(StockCurve(NID_secp384r1));
}

template <>
Cases cases_of(P384Verify /*tag*/) {
  return verify_cases(StockCurve(NID_secp384r1));
}

}  // namespace limbslice::test
