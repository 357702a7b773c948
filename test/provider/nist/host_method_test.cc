// A host's own EC_KEY_METHOD: as the default, through an ENGINE, and in one key.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <gtest/gtest.h>
#include <openssl/opensslv.h>
#if OPENSSL_VERSION_MAJOR < 4
#include <openssl/engine.h>
#endif

#include "provider/base/host_version.h"
#include "test/provider/ec/key_cases.h"

namespace limbslice::test {
namespace {

// Counts its calls, and passes them on to libcrypto's own.
struct CountingMethod {
  static inline std::map<std::string, int> calls;
  static inline int (*keygen)(EC_KEY*);
  static inline int (*derive)(uint8_t**, size_t*, const EC_POINT*, const EC_KEY*);
  static inline int (*sign_setup)(EC_KEY*, BN_CTX*, BIGNUM**, BIGNUM**);
  static inline int (*sign_der)(int, const uint8_t*, int, uint8_t*, unsigned*, const BIGNUM*,
                                const BIGNUM*, EC_KEY*);
  static inline ECDSA_SIG* (*sign)(const uint8_t*, int, const BIGNUM*, const BIGNUM*, EC_KEY*);
  static inline int (*verify_der)(int, const uint8_t*, int, const uint8_t*, int, EC_KEY*);
  static inline int (*verify)(const uint8_t*, int, const ECDSA_SIG*, EC_KEY*);

  CountingMethod() {
    calls.clear();
    EC_KEY_METHOD_get_keygen(get(), &keygen);
    EC_KEY_METHOD_get_compute_key(get(), &derive);
    EC_KEY_METHOD_get_sign(get(), &sign_der, &sign_setup, &sign);
    EC_KEY_METHOD_get_verify(get(), &verify_der, &verify);
#define COUNTED(function) \
  [](auto... arguments) { return calls[#function]++, function(arguments...); }
    EC_KEY_METHOD_set_keygen(get(), COUNTED(keygen));
    EC_KEY_METHOD_set_compute_key(get(), COUNTED(derive));
    EC_KEY_METHOD_set_sign(get(), sign_der, sign_setup, COUNTED(sign));
    EC_KEY_METHOD_set_verify(get(), verify_der, COUNTED(verify));
#undef COUNTED
  }

  [[nodiscard]] EC_KEY_METHOD* get() const { return method.get(); }

  std::shared_ptr<EC_KEY_METHOD> method{EC_KEY_METHOD_new(EC_KEY_OpenSSL()), EC_KEY_METHOD_free};
};

std::map<std::string, int> calls_under(const Library& library) {
  CountingMethod::calls.clear();
  for (const Curve& curve : {kP256, kP384}) {
    for (const Key& key : {generate_key(library.context("EC"), curve.named()),
                           curve.key(library, curve.pair_params(kScalar)),
                           curve.file_key(library, curve.pair_params(kScalar))}) {
      const auto signature = library.sign(key, kMessage, "SHA256");
      EXPECT_TRUE(signature && library.verify(key, kMessage, *signature, "SHA256"))
          << take_errors();
      EXPECT_TRUE(library.derive(share(EVP_PKEY_dup(key.get())), key)) << take_errors();
    }
  }
  EXPECT_TRUE(library.generate("SM2")) << take_errors();
  return CountingMethod::calls;
}

void expect_calls_of_stock(const std::function<void(bool)>& turn_on) {
  const Library stock = Library::stock(), ours = Library::ours();
  turn_on(true);
  const auto expected = calls_under(stock);
  EXPECT_EQ(expected.size(), 4);
  EXPECT_EQ(calls_under(ours), expected);
  turn_on(false);
  const std::string operations[] = {"p256-keygen", "p256-sign", "p256-verify", "p256-ecdh",
                                    "p384-keygen", "p384-sign", "p384-verify", "p384-ecdh"};
  for (const auto& name : operations) EXPECT_EQ(ours.counter(name + ".requests"), 0) << name;
  EXPECT_TRUE(calls_under(ours).empty());
  for (const auto& name : operations) EXPECT_GT(ours.counter(name + ".requests"), 0) << name;
}

TEST(EcHostMethod, ADefaultMethodGetsEveryCall) {
  const CountingMethod method;
  expect_calls_of_stock([&](bool on) { EC_KEY_set_default_method(on ? method.get() : nullptr); });
}

#if OPENSSL_VERSION_MAJOR < 4
TEST(EcHostMethod, ADefaultEngineGetsEveryCall) {
  const CountingMethod method;
  const std::shared_ptr<ENGINE> engine(ENGINE_new(), ENGINE_free);
  ASSERT_TRUE(ENGINE_set_id(engine.get(), "counting") && ENGINE_set_EC(engine.get(), method.get()));
  expect_calls_of_stock([&](bool on) {
    if (on) ENGINE_set_default_EC(engine.get());
    if (!on) ENGINE_unregister_EC(engine.get());
  });
}
#endif

TEST(EcHostMethod, AKeysOwnMethodIsCalledOrTheErrorNamesTheRemedy) {
  const CountingMethod method;
  const Library ours = Library::ours();
  for (const Curve& curve : {kP256, kP384}) {
    const Key whole = curve.legacy_key(kScalar), key = share(EVP_PKEY_new());
    EC_KEY* remote = EC_KEY_new_by_curve_name(curve.nid);
    EC_KEY_set_public_key(remote, EC_KEY_get0_public_key(EVP_PKEY_get0_EC_KEY(whole.get())));
    EC_KEY_set_method(remote, method.get());
    EVP_PKEY_assign_EC_KEY(key.get(), remote);
    CountingMethod::calls.clear();
    // Without a private half, libcrypto's own functions fail even when they are reached.
    EXPECT_FALSE(ours.sign(key, kMessage, "SHA256"));
    const bool names_remedy = take_errors().find("disable = p256") != std::string::npos;
    EXPECT_EQ(names_remedy, host_is_at_least(4, 0));
    EXPECT_EQ(CountingMethod::calls["sign"], names_remedy ? 0 : 1);
    EXPECT_FALSE(ours.derive(key, whole));
    EXPECT_EQ(take_errors().find("disable = p256") != std::string::npos, names_remedy);
  }
  EXPECT_EQ(ours.counter("p256-sign.requests"), 0);
}

}  // namespace
}  // namespace limbslice::test
