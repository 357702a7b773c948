// Runs every case against both providers, and pins the few differences that are meant.
#include <gtest/gtest.h>

#include <latch>
#include <thread>

#include "kernels/operations.h"
#include "provider/base/host_version.h"
#include "test/provider/curve25519/cases.h"

namespace limbslice::test {

void PrintTo(const Case& row, std::ostream* out) { *out << row.type << '_' << row.name; }

namespace {

uint64_t all_requests(const Library& library) {
  uint64_t total = 0;
  for (const std::string name : kOperationNames) total += library.counter(name + ".requests");
  return total;
}

class SameAsStock : public testing::TestWithParam<Case> {};

TEST_P(SameAsStock, InEveryCall) {
  const Case& row = GetParam();
  if (!host_is_at_least(row.since / 100, row.since % 100)) GTEST_SKIP() << "needs a later OpenSSL";
  Transcript expected;
  row.run(expected, Library::stock(), row.type);
  ASSERT_GT(expected.size(), 0);

  std::vector<SettingValues> variants = {{}};
  if (row.on_every_kernel) {
    for (const std::string& kernel : supported_kernels()) variants.push_back({{"kernel", kernel}});
  }
  for (const SettingValues& settings : variants) {
    SCOPED_TRACE(settings.empty() ? "default settings" : settings.at("kernel"));
    const Library ours = Library::ours(settings);
    ASSERT_EQ(EVP_PKEY_get0_provider(fixed_key(ours, row.type, 1).get()), ours.provider());
    Transcript actual;
    row.run(actual, ours, row.type);
    const std::string differences = expected.differences(actual);
    EXPECT_TRUE(differences.empty()) << differences;
    if (row.operation == nullptr) continue;
    EXPECT_GT(ours.counter(std::string(row.operation) + ".requests"), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(Keys, SameAsStock,
                         testing::ValuesIn(key_cases().begin(), key_cases().end()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Exchange, SameAsStock,
                         testing::ValuesIn(exchange_cases().begin(), exchange_cases().end()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Signature, SameAsStock,
                         testing::ValuesIn(signature_cases().begin(), signature_cases().end()),
                         testing::PrintToStringParamName());

TEST(Difference, SigningIgnoresAPublicHalfThatDoesNotMatch) {
  const Library stock = Library::stock(), ours = Library::ours();
  const Bytes secret = fixed_bytes(1), message = fixed_bytes(2);
  const Bytes wrong = key_octets(fixed_key(stock, "ED25519", 3), "pub");
  const OSSL_PARAM halves[] = {octets_param("priv", secret), octets_param("pub", wrong),
                               OSSL_PARAM_END};
  const Bytes right = stock.sign(fixed_key(stock, "ED25519", 1), message).value();
  const Key from_stock = key_from_params(stock, "ED25519", EVP_PKEY_KEYPAIR, halves);
  const Key imported = key_from_params(ours, "ED25519", EVP_PKEY_KEYPAIR, halves);
  ASSERT_NE(stock.sign(from_stock, message), right);
  EXPECT_EQ(ours.sign(from_stock, message), right);
  EXPECT_EQ(ours.sign(imported, message), right);
  EXPECT_EQ(ours.sign(share(EVP_PKEY_dup(imported.get())), message), right);
  EXPECT_EQ(key_octets(imported, "pub"), wrong);
  EXPECT_EQ(ours.counter("ed25519-sign.requests"), 3);
}

// The default provider goes on with the value that the caller meant to replace.
TEST(Difference, ARefusedParameterLeavesNoOldValueInUse) {
  if (!host_is_at_least(3, 2)) GTEST_SKIP() << "needs a later OpenSSL";
  const Library ours = Library::ours();
  const auto set = [](EVP_PKEY_CTX* context, OSSL_PARAM param) {
    const OSSL_PARAM params[] = {param, OSSL_PARAM_END};
    return EVP_PKEY_CTX_set_params(context, params) == 1;
  };
  const auto expect_blocked = [&](EVP_PKEY_CTX* context, OSSL_PARAM good, OSSL_PARAM bad,
                                  const std::function<bool()>& operation) {
    EXPECT_TRUE(set(context, good));
    EXPECT_FALSE(set(context, bad));
    take_errors();
    EXPECT_FALSE(operation());
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "must be set again", take_errors());
    EXPECT_TRUE(set(context, good) && operation()) << take_errors();
  };

  const Bytes ikm = fixed_bytes(1);
  const KeyContext generator = ours.context("X25519");
  ASSERT_EQ(EVP_PKEY_keygen_init(generator.get()), 1);
  expect_blocked(generator.get(), octets_param("dhkem-ikm", ikm), text_param("dhkem-ikm", "text"),
                 [&] {
                   EVP_PKEY* key = nullptr;
                   return EVP_PKEY_generate(generator.get(), &key) == 1 && share(key);
                 });

  const std::shared_ptr<EVP_MD_CTX> signer(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  EVP_PKEY_CTX* context = nullptr;
  const auto start = [&] {
    return EVP_DigestSignInit_ex(signer.get(), &context, nullptr, ours.get(), nullptr,
                                 context ? nullptr : fixed_key(ours, "ED25519", 1).get(), nullptr);
  };
  ASSERT_EQ(start(), 1);
  expect_blocked(context, text_param("instance", "Ed25519ph"), text_param("instance", "odd"), [&] {
    uint8_t signature[64];
    size_t size = sizeof signature;
    return start() == 1 && EVP_DigestSign(signer.get(), signature, &size, ikm.data(), 1) == 1;
  });
}

TEST(Errors, NameTheCause) {
  const Library ours = Library::ours();
  const Key x = fixed_key(ours, "X25519", 1), ed = fixed_key(ours, "ED25519", 1);
  const auto expect_reason = [](bool succeeded, const char* reason) {
    EXPECT_FALSE(succeeded);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, take_errors());
  };
  expect_reason(ours.raw_public_key("X25519", Bytes(31)) != nullptr, "invalid key length");
  expect_reason(ours.derive(x, ours.raw_public_key("X25519", Bytes(32))).has_value(), "low order");
  expect_reason(ours.derive(public_half(ours, x), x).has_value(), "not a private key");
  expect_reason(ours.sign(public_half(ours, ed), {1}).has_value(), "not a private key");
  expect_reason(ours.sign(ed, {1}, "SHA256").has_value(), "takes no digest");
}

TEST(Untouched, OtherAlgorithmsStayWithTheDefaultProvider) {
  const Library ours = Library::ours();
  for (const char* type : {"X448", "ED448"}) {
    EXPECT_STREQ(OSSL_PROVIDER_get0_name(EVP_PKEY_get0_provider(ours.generate(type).get())),
                 "default");
  }
  for (int operation = 1; operation <= OSSL_OP__HIGHEST; ++operation) {
    int no_store = 0;
    const OSSL_ALGORITHM* row =
        OSSL_PROVIDER_query_operation(ours.provider(), operation, &no_store);
    for (; row != nullptr && row->algorithm_names != nullptr; ++row) {
      const std::string names = row->algorithm_names;
      EXPECT_TRUE(names.find("25519") != names.npos || names.find("SM2") != names.npos ||
                  names.starts_with("ML-KEM-768") || names.starts_with("EC") ||
                  names.starts_with("TLS1") ||
                  (names.starts_with("RSA") && !names.starts_with("RSA-PSS")))
          << names;
    }
  }
  EXPECT_EQ(all_requests(ours), 0);
}

TEST(Untouched, MandatoryFipsNeverReachesUs) {
  const Library ours = Library::ours();
  const Key x = fixed_key(ours, "X25519", 1), ed = fixed_key(ours, "ED25519", 1);
  ASSERT_EQ(EVP_default_properties_enable_fips(ours.get(), 1), 1);
  for (const char* type : {"X25519", "ED25519", "SM2"}) EXPECT_FALSE(ours.generate(type)) << type;
  // Not even with keys that we already hold.
  EXPECT_FALSE(ours.derive(x, x));
  EXPECT_FALSE(ours.sign(ed, {1}));
  EXPECT_EQ(all_requests(ours), 0);
  take_errors();
}

// An imported key is expanded by whichever threads use it first.
TEST(Threads, RaceToExpandOneKey) {
  const Library stock = Library::stock(), ours = Library::ours();
  constexpr size_t kThreads = 4, kKeys = 40;
  std::vector<Key> keys;
  std::vector<std::optional<Bytes>> expected, actual[kThreads];
  for (size_t i = 0; i < kKeys; ++i) {
    keys.push_back(fixed_key(ours, "ED25519", i));
    expected.push_back(stock.sign(fixed_key(stock, "ED25519", i), {1}));
  }
  ASSERT_TRUE(ours.sign(fixed_key(ours, "ED25519", 1), {1}));
  std::latch start(kThreads);
  std::vector<std::jthread> threads;
  for (auto& signatures : actual) {
    threads.emplace_back([&] {
      start.arrive_and_wait();
      for (const Key& key : keys) signatures.push_back(ours.sign(key, {1}));
    });
  }
  threads.clear();
  for (const auto& signatures : actual) EXPECT_EQ(signatures, expected);
  EXPECT_EQ(ours.counter("ed25519-sign.requests"), kThreads * kKeys + 1);
}

}  // namespace
}  // namespace limbslice::test
