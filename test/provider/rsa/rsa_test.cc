// What RSA does beyond giving the default provider's bytes.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <gtest/gtest.h>
#include <openssl/opensslv.h>
#include <openssl/rand.h>
#include <openssl/rsa.h>
#if OPENSSL_VERSION_MAJOR < 4
#include <openssl/engine.h>
#endif

#include "provider/base/host_version.h"
#include "test/provider/rsa/rsa_support.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

struct Rsa : testing::Test {
  const Library stock = Library::stock();
  const std::optional<Library> ours = ours_with_rsa();
  const Bytes message = fixed_bytes(1);
  const Bytes expected = stock.sign(rsa_key(stock, rsa_numbers()), message, "SHA256").value();

  void SetUp() override {
    if (!ours) GTEST_SKIP() << "this CPU lacks an RSA kernel";
  }

  [[nodiscard]] std::optional<Bytes> sign(const Key& key) const {
    return ours->sign(key, message, "SHA256");
  }
  [[nodiscard]] uint64_t signatures() const { return ours->counter("rsa2048-sign.requests"); }
};

TEST_F(Rsa, AResultThatFailsTheCheckIsCountedAndMadeByStock) {
  EXPECT_EQ(sign(rsa_key(*ours, rsa_numbers())), expected);
  EXPECT_EQ(ours->counter("kernel.signature_check_failures"), 0);
  uint64_t failures = 0;
  for (const char* name : {"rsa-exponent1", "rsa-exponent2", "rsa-coefficient1", "rsa-factor1"}) {
    const Params numbers = Params(rsa_numbers()).with(Params().big_endian(name, Bytes(128, 0x91)));
    EXPECT_EQ(sign(rsa_file_key(*ours, numbers)), expected) << name;
    EXPECT_EQ(take_errors(), "");
    EXPECT_EQ(ours->counter("kernel.signature_check_failures"), ++failures);
  }
}

TEST_F(Rsa, EveryDigestWithADigestInfoReachesTheKernels) {
  const Key key = rsa_file_key(*ours, rsa_numbers());
  const Params pss = Params().text("pad-mode", "pss");
  uint64_t count = 0;
  for (const char* digest :
       {"SHA1", "SHA224", "SHA384", "SHA512", "SHA512-256", "SHA3-256", "MD5-SHA1"}) {
    for (const OSSL_PARAM* options : {static_cast<OSSL_PARAM*>(nullptr), pss.get()}) {
      EXPECT_TRUE(ours->verify(key, message, ours->sign(key, message, digest, options).value(),
                               digest, options));
      EXPECT_EQ(signatures(), ++count) << digest;
      EXPECT_EQ(ours->counter("rsa2048-verify.requests"), count) << digest;
    }
  }
}

// libcrypto fetches the default provider's algorithms for these, and its cache may remember them.
TEST_F(Rsa, IsStillServedAfterAPssKeyAndADecryption) {
  EXPECT_TRUE(sign(rsa_file_key(*ours, rsa_numbers(), "RSA-PSS")));
  EXPECT_EQ(EVP_PKEY_decrypt_init(ours->context(rsa_file_key(*ours, rsa_numbers())).get()), 1);
  EXPECT_EQ(signatures(), 0);
  EXPECT_EQ(sign(rsa_file_key(*ours, rsa_numbers())), expected);
  EXPECT_EQ(signatures(), 1);
}

TEST_F(Rsa, DisablingTheFamilyLeavesItToStock) {
  const Library library = ours_with_rsa({{"disable", "rsa"}}).value();
  const Key key = rsa_key(library, rsa_numbers());
  EXPECT_NE(EVP_PKEY_get0_provider(key.get()), library.provider());
  EXPECT_EQ(library.sign(key, message, "SHA256"), expected);
  EXPECT_EQ(library.counter("rsa2048-sign.requests"), 0);
}

TEST_F(Rsa, EachSignatureNeedsTheHostsRandomBytes) {
  static int draws = 0, works = 1;
  const RAND_METHOD method = {
      nullptr, [](uint8_t* out, int size) { return std::fill_n(out, size, ++draws), works; },
      nullptr, nullptr,
      nullptr, nullptr};
  const Key key = rsa_key(*ours, rsa_numbers());
  ASSERT_EQ(RAND_set_rand_method(&method), 1);
  for (int i = 1; i <= 3; i++) {
    EXPECT_EQ(sign(key), expected);
    EXPECT_EQ(draws, i);
  }
  works = 0;
  EXPECT_FALSE(sign(key));
  RAND_set_rand_method(nullptr);
  EXPECT_NE(take_errors(), "");
  EXPECT_EQ(signatures(), 3);
}

// Counts the exponentiations with a private key, and passes them on to libcrypto's own.
struct CountingRsaMethod {
  static inline int calls = 0;
  std::shared_ptr<RSA_METHOD> method{RSA_meth_dup(RSA_PKCS1_OpenSSL()), RSA_meth_free};

  CountingRsaMethod() {
    calls = 0;
    RSA_meth_set_priv_enc(method.get(), [](auto... arguments) {
      return calls++, RSA_meth_get_priv_enc(RSA_PKCS1_OpenSSL())(arguments...);
    });
  }
};

struct RsaHostMethod : Rsa {
  const CountingRsaMethod counting;

  void expect_forwarded_while(const std::function<void(bool)>& turn_on) const {
    for (const bool is_on : {true, false}) {
      turn_on(is_on);
      EXPECT_EQ(sign(rsa_key(*ours, rsa_numbers())), expected);
      EXPECT_EQ(sign(rsa_file_key(*ours, rsa_numbers())), expected);
      EXPECT_EQ(CountingRsaMethod::calls, 2);
      EXPECT_EQ(signatures(), is_on ? 0 : 2);
    }
  }
};

TEST_F(RsaHostMethod, ADefaultMethodGetsEverySignature) {
  expect_forwarded_while(
      [&](bool on) { RSA_set_default_method(on ? counting.method.get() : RSA_PKCS1_OpenSSL()); });
}

#if OPENSSL_VERSION_MAJOR < 4
TEST_F(RsaHostMethod, ADefaultEngineGetsEverySignature) {
  const std::shared_ptr<ENGINE> engine(ENGINE_new(), ENGINE_free);
  ASSERT_TRUE(ENGINE_set_id(engine.get(), "counting") &&
              ENGINE_set_RSA(engine.get(), counting.method.get()));
  expect_forwarded_while([&](bool on) {
    if (on) ENGINE_set_default_RSA(engine.get());
    if (!on) ENGINE_unregister_RSA(engine.get());
  });
}
#endif

TEST_F(RsaHostMethod, AKeysOwnMethodIsCalledOrTheErrorNamesTheRemedy) {
  const Key key = share(EVP_PKEY_new()), whole = rsa_key(stock, rsa_numbers());
  RSA* remote = RSAPublicKey_dup(EVP_PKEY_get0_RSA(whole.get()));
  RSA_meth_set_priv_enc(counting.method.get(),
                        [](auto...) { return CountingRsaMethod::calls++, -1; });
  RSA_set_method(remote, counting.method.get());
  EVP_PKEY_assign_RSA(key.get(), remote);
  EXPECT_FALSE(sign(key));
  const bool names_remedy = take_errors().find("disable = rsa") != std::string::npos;
  EXPECT_EQ(names_remedy, host_is_at_least(4, 0));
  EXPECT_EQ(CountingRsaMethod::calls, names_remedy ? 0 : 1);
}

TEST(RsaKeys, KeepTheirSecretsInTheSecureHeap) {
  const Params& numbers = rsa_numbers();  // uses a DRBG that lives until exit
  ASSERT_GT(CRYPTO_secure_malloc_init(1 << 15, 16), 0);
  if (const std::optional<Library> ours = ours_with_rsa()) {
    ASSERT_TRUE(ours->sign(rsa_key(*ours, numbers), {1}, "SHA256"));  // its DRBG lives there too
    const size_t before = CRYPTO_secure_used();
    Key key = rsa_key(*ours, numbers);
    EXPECT_TRUE(ours->sign(key, {1}, "SHA256"));
    EXPECT_EQ(CRYPTO_secure_used() - before, 1024);
    key = nullptr;
    EXPECT_EQ(CRYPTO_secure_used(), before);
    EXPECT_EQ(ours->counter("rsa2048-sign.requests"), 2);
  }
  EXPECT_EQ(CRYPTO_secure_malloc_done(), 1);
}

}  // namespace
}  // namespace limbslice::test
