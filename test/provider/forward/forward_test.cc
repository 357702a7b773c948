// Keys and property queries that cross between the providers.
#include <gtest/gtest.h>
#include <openssl/core_dispatch.h>
#include <openssl/encoder.h>
#include <openssl/rand.h>
#include <openssl/x509.h>

#include <algorithm>

#include "provider/base/host_version.h"
#include "test/provider/forward/key_callback.h"
#include "test/support/cases.h"

namespace limbslice::test {
namespace {

using DigestContext = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

Key generate_under(const Library& library, const char* type, const char* query,
                   const char* group = nullptr) {
  const KeyContext context = share(EVP_PKEY_CTX_new_from_name(library.get(), type, query));
  EVP_PKEY* key = nullptr;
  if (context && EVP_PKEY_keygen_init(context.get()) == 1 &&
      (!group || EVP_PKEY_CTX_set_group_name(context.get(), group) == 1)) {
    EVP_PKEY_generate(context.get(), &key);
  }
  return key ? share(key) : nullptr;
}

bool signs_and_verifies(const Library& library, const Key& key, const char* query) {
  const DigestContext signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const DigestContext verifier(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const char* digest = EVP_PKEY_is_a(key.get(), "SM2") ? "SM3" : nullptr;
  uint8_t signature[128], message[] = {1};
  size_t size = sizeof signature;
  return EVP_DigestSignInit_ex(signer.get(), nullptr, digest, library.get(), query, key.get(),
                               nullptr) == 1 &&
         EVP_DigestSign(signer.get(), signature, &size, message, 1) == 1 &&
         EVP_DigestVerifyInit_ex(verifier.get(), nullptr, digest, library.get(), query, key.get(),
                                 nullptr) == 1 &&
         EVP_DigestVerify(verifier.get(), signature, size, message, 1) == 1;
}

std::optional<Bytes> derive_under(const Library& library, const Key& key, const Key& peer,
                                  const char* query, const OSSL_PARAM* params = nullptr) {
  const KeyContext context = share(EVP_PKEY_CTX_new_from_pkey(library.get(), key.get(), query));
  if (!context || EVP_PKEY_derive_init_ex(context.get(), params) != 1 ||
      EVP_PKEY_derive_set_peer_ex(context.get(), peer.get(), 0) != 1) {
    return std::nullopt;
  }
  return derive(context.get());
}

// A program whose default is fips=yes lifts it for one call. Another insists on us.
TEST(Queries, ReachEveryInnerFetch) {
  for (const char* query : {"-fips", "provider=limbslice,-fips"}) {
    SCOPED_TRACE(query);
    const Library library = Library::ours();
    ASSERT_EQ(EVP_set_default_properties(library.get(), "fips=yes,?provider=limbslice"), 1);
    ASSERT_EQ(RAND_set_DRBG_type(library.get(), "CTR-DRBG", "-fips", "AES-256-CTR", nullptr), 1);
    ASSERT_EQ(RAND_set_seed_source_type(library.get(), "SEED-SRC", "-fips"), 1);
    for (const char* type : {"ED25519", "SM2"}) {
      const Key key = generate_under(library, type, query);
      ASSERT_TRUE(key) << take_errors();
      EXPECT_TRUE(signs_and_verifies(library, key, query)) << type << take_errors();
    }
    EXPECT_EQ(library.counter("sm2-verify.requests"), 1);
    for (const auto& [type, curve] : {std::pair("SM2", "P-384"), {"EC", "P-256"}}) {
      const Key key = generate_under(library, type, query, curve);
      ASSERT_TRUE(key) << take_errors();
      EXPECT_TRUE(signs_and_verifies(library, key, query)) << type << curve << take_errors();
    }
    EXPECT_EQ(library.counter("p256-verify.requests"), 1);

    const Key key = generate_under(library, "SM2", query);
    EXPECT_EQ(key_octets(key, "generator").size(), 65) << take_errors();
    EVP_PKEY* raw = key.get();
    size_t length = 16;
    const OSSL_PARAM params[] = {OSSL_PARAM_octet_ptr("self-enc-key", &raw, 0),
                                 OSSL_PARAM_octet_ptr("peer-enc-key", &raw, 0),
                                 OSSL_PARAM_size_t("outlen", &length), OSSL_PARAM_END};
    EXPECT_TRUE(derive_under(library, key, key, query, params)) << take_errors();
    EXPECT_EQ(library.counter("sm2-derive.requests"), 1);
  }
}

TEST(Queries, EveryKeyCrossesToTheDefaultProvider) {
  const Library library = Library::ours();
  for (const char* type : {"ED25519", "SM2"}) {
    EXPECT_TRUE(signs_and_verifies(library, library.generate(type), "provider=default")) << type;
  }
  const Key p256 = generate_under(library, "EC", nullptr, "P-256");
  EXPECT_TRUE(signs_and_verifies(library, p256, "provider=default"));
  EXPECT_TRUE(derive_under(library, p256, p256, "provider=default"));
  for (const std::string operation : {"ed25519-sign", "sm2-sign", "p256-sign", "p256-ecdh"}) {
    EXPECT_EQ(library.counter(operation + ".requests"), 0) << operation;
  }

  std::map<std::string, const char*> exchanges = {{"x25519-derive.requests", "X25519"}};
  if (host_is_at_least(4, 0)) exchanges["sm2-ecdh.requests"] = "curveSM2";
  for (const auto& [counter, type] : exchanges) {
    const Key key = library.generate(type), peer = library.generate(type);
    const auto in_stock = derive_under(library, key, peer, "provider=default");
    EXPECT_TRUE(in_stock) << type << take_errors();
    EXPECT_EQ(library.counter(counter), 0);
    EXPECT_EQ(library.derive(key, peer), in_stock);
    EXPECT_EQ(library.counter(counter), 1);
  }
}

TEST(Forwarding, EcdhOnAnotherCurveGivesTheDefaultProvidersSecret) {
  const Library library = Library::ours();
  const Key key = generate_under(library, "curveSM2", nullptr, "P-384");
  const Key peer = generate_under(library, "curveSM2", nullptr, "P-384");
  const auto as_ec_key = [&](const Key& original) {
    OSSL_PARAM* params = nullptr;
    EVP_PKEY_todata(original.get(), EVP_PKEY_KEYPAIR, &params);
    const Key copy = key_from_params(library, "EC", EVP_PKEY_KEYPAIR, params);
    OSSL_PARAM_free(params);
    return copy;
  };
  const KeyContext original = library.derive_context(key, peer);
  ASSERT_TRUE(original) << take_errors();
  const auto secret = derive(share(EVP_PKEY_CTX_dup(original.get())).get());
  EXPECT_TRUE(secret);
  EXPECT_EQ(secret, library.derive(as_ec_key(key), as_ec_key(peer)));
  EXPECT_EQ(library.counter("sm2-ecdh.requests"), 0);
}

TEST(Forwarding, WorksWithTheProvidersActivatedInEitherOrder) {
  std::string text = configuration();
  const std::string stock_line = "default = stock\n";
  text.erase(text.find(stock_line), stock_line.size());
  const Library alone = Library::from_configuration(text);
  const OSSL_PARAM group[] = {text_param("group", "SM2"), text_param("encoding", "explicit"),
                              OSSL_PARAM_END};
  EXPECT_FALSE(key_from_params(alone, "SM2", EVP_PKEY_KEY_PARAMETERS, group));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "default provider is not active", take_errors());

  const Library late = Library::from_configuration(text + "[providers]\n" + stock_line);
  EXPECT_TRUE(key_from_params(late, "SM2", EVP_PKEY_KEY_PARAMETERS, group)) << take_errors();
}

// Each of them costs any key that is saved some time.
TEST(Forwarding, OurEncodersAppearWithOurFirstKey) {
  const Library library = Library::ours();
  const auto count_ours = [&] {
    std::vector<const OSSL_PROVIDER*> owners;
    const auto note = [](OSSL_ENCODER* encoder, void* list) {
      static_cast<decltype(owners)*>(list)->push_back(OSSL_ENCODER_get0_provider(encoder));
    };
    OSSL_ENCODER_do_all_provided(library.get(), note, &owners);
    return std::ranges::count(owners, library.provider());
  };
  EXPECT_GT(i2d_PUBKEY(library.generate("X448").get(), nullptr), 0);
  EXPECT_EQ(count_ours(), 0);
  // The default provider would not take this key by import.
  EXPECT_GT(i2d_PUBKEY(generate_under(library, "EC", nullptr, "SM2").get(), nullptr), 0);
  EXPECT_GT(count_ours(), 0);
}

// libcrypto's own calls copy all or only parameters, so this calls the key manager itself.
TEST(Keys, APublicCopyHoldsNoPrivateKey) {
  const Library library = Library::ours();
  void* provctx = OSSL_PROVIDER_get0_provider_ctx(library.provider());
  const OSSL_PARAM compressed[] = {text_param("point-format", "compressed"), OSSL_PARAM_END};
  const std::pair<const char*, const OSSL_PARAM*> kinds[] = {
      {"X25519", nullptr}, {"ED25519", nullptr}, {"SM2", nullptr}, {"SM2", compressed}};
  for (const auto& [type, options] : kinds) {
#define CALL(ID, name) \
  key_callback<OSSL_FUNC_keymgmt_##name##_fn>(library, type, OSSL_FUNC_KEYMGMT_##ID)
    void* generator = CALL(GEN_INIT, gen_init)(provctx, OSSL_KEYMGMT_SELECT_KEYPAIR, options);
    void* key = CALL(GEN, gen)(generator, nullptr, nullptr);
    void* copy = CALL(DUP, dup)(key, EVP_PKEY_PUBLIC_KEY);
    EXPECT_EQ(CALL(HAS, has)(key, OSSL_KEYMGMT_SELECT_PRIVATE_KEY), 1) << type;
    EXPECT_EQ(CALL(HAS, has)(copy, OSSL_KEYMGMT_SELECT_PRIVATE_KEY), 0) << type;
    EXPECT_EQ(CALL(MATCH, match)(key, copy, EVP_PKEY_PUBLIC_KEY), 1) << type;
    CALL(FREE, free)(copy);
    CALL(FREE, free)(key);
    CALL(GEN_CLEANUP, gen_cleanup)(generator);
#undef CALL
  }
}

// Using and saving a key leave nothing more there.
TEST(Keys, TakeNoMoreOfTheSecureHeapThanStocks) {
  ASSERT_GT(CRYPTO_secure_malloc_init(1 << 15, 16), 0);
  {
    const Library stock = Library::stock(), ours = Library::ours();
    for (const std::string type : {"X25519", "ED25519", "SM2", "EC"}) {
      const auto taken = [&](const Library& library) {
        const size_t before = CRYPTO_secure_used();
        const Key key =
            generate_under(library, type.c_str(), nullptr, type == "EC" ? "P-256" : nullptr);
        for (int use = 0; use < 2; use++) {
          EXPECT_TRUE(type == "X25519" ? bool(library.derive(key, key))
                                       : signs_and_verifies(library, key, nullptr));
        }
        EXPECT_GT(i2d_PrivateKey(key.get(), nullptr), 0);
        return CRYPTO_secure_used() - before;
      };
      taken(stock), taken(ours);  // each DRBG lives there too
      const size_t before = CRYPTO_secure_used();
      EXPECT_EQ(taken(ours), 32) << type;
      EXPECT_GE(taken(stock), 32) << type;
      EXPECT_EQ(CRYPTO_secure_used(), before) << type;
    }
    for (const std::string operation : {"x25519-derive", "ed25519-sign", "sm2-sign", "p256-sign"}) {
      EXPECT_EQ(ours.counter(operation + ".requests"), 4) << operation;
    }
  }
  EXPECT_EQ(CRYPTO_secure_malloc_done(), 1);
}

}  // namespace
}  // namespace limbslice::test
