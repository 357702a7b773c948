// A pooled key is handed out only while the DRBG that made it is the host's, and as it was.
#include <gtest/gtest.h>
#include <openssl/core_dispatch.h>
#include <openssl/rand.h>

#include <algorithm>

#include "test/support/faults.h"
#include "test/support/late.h"
#include "test/support/params.h"
#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

// Null where libcrypto is too old for the function, whichever headers the test was built with.
template <typename Subject>
auto* setter(const char* name) {
  return late<int(OSSL_LIB_CTX*, Subject*)>(name);
}

// Each test starts with three keys in the pool.
class PoolAndDrbg : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    work_.run();
    work_.run();
    ASSERT_EQ(library_.counter("pool.refills"), 2);
    ASSERT_EQ(status(), "ok");
  }

  [[nodiscard]] std::string status() const { return library_.text_parameter("key_pool.status"); }

  // For how many keys each of the next three requests draws.
  std::string draws() {
    std::string counts;
    for (int i = 0; i < 3; i++) {
      Faults faults;
      size_t size = 0;
      faults.random = [&](std::span<uint8_t> out) {
        size += out.size();
        return RAND_bytes(out.data(), static_cast<int>(out.size())) == 1;
      };
      work_.run();
      counts += std::to_string(size / random_size_of(GetParam()));
    }
    EXPECT_TRUE(work_.is_right());
    return counts;
  }

  [[nodiscard]] EVP_RAND_CTX* own() const { return RAND_get0_private(library_.get()); }
  [[nodiscard]] EVP_RAND_CTX* primary() const { return RAND_get0_primary(library_.get()); }

  static constexpr const char* kAfresh = "140";
  static constexpr const char* kOnDemand = "111";

  const Library library_ = with_lanes(4);
  Work work_{library_, GetParam()};
};

INSTANTIATE_TEST_SUITE_P(, PoolAndDrbg, testing::ValuesIn(operations_on(workloads::Route::pool)),
                         [](const auto& run) { return run.param.substr(0, run.param.find('-')); });

TEST_P(PoolAndDrbg, OtherDrawsLeaveThePoolAlone) {
  uint8_t byte = 0;
  ASSERT_EQ(RAND_priv_bytes_ex(library_.get(), &byte, 1, 0), 1);
  EXPECT_EQ(draws(), "000");
}

TEST_P(PoolAndDrbg, EachReseedEmptiesThePool) {
  for (EVP_RAND_CTX* drbg : {primary(), own(), primary()}) {
    ASSERT_EQ(EVP_RAND_reseed(drbg, 0, nullptr, 0, nullptr, 0), 1);
    EXPECT_EQ(draws(), kAfresh);
    EXPECT_EQ(status(), "ok");
  }
}

// As in a server that calls RAND_add for each connection.
TEST_P(PoolAndDrbg, ReseedingForEachKeyWastesNone) {
  const uint64_t before = library_.counter(GetParam() + ".batched");
  for (int i = 0; i < 5; i++) {
    ASSERT_EQ(EVP_RAND_reseed(primary(), 0, nullptr, 0, nullptr, 0), 1);
    work_.run();
  }
  EXPECT_EQ(library_.counter(GetParam() + ".batched") - before, 5);
}

TEST_P(PoolAndDrbg, AFailedDrbgEmptiesThePool) {
  const uint8_t too_little_entropy = 0;
  ASSERT_EQ(EVP_RAND_reseed(own(), 0, &too_little_entropy, 1, nullptr, 0), 0);
  ASSERT_EQ(EVP_RAND_get_state(own()), EVP_RAND_STATE_ERROR);
  take_errors();
  EXPECT_NE(status().find("has failed"), std::string::npos);
  EXPECT_EQ(draws(), kOnDemand);
}

TEST_P(PoolAndDrbg, ADrbgThatReseedsForEachDrawGetsOneForEachKey) {
  unsigned requests = 1;
  const OSSL_PARAM params[] = {OSSL_PARAM_uint("reseed_requests", &requests), OSSL_PARAM_END};
  ASSERT_EQ(EVP_RAND_CTX_set_params(own(), params), 1);
  EXPECT_EQ(draws(), kOnDemand);
}

// An engine's RAND comes in the same way.
TEST_P(PoolAndDrbg, ARandMethodIsAskedForEachKey) {
  static int calls;
  calls = 0;
  RAND_METHOD failing = {};
  failing.bytes = [](unsigned char*, int) { return calls++, 0; };
  ASSERT_EQ(RAND_set_rand_method(&failing), 1);
  work_.run();
  const std::string status_meanwhile = status();
  ASSERT_EQ(RAND_set_rand_method(nullptr), 1);
  EXPECT_FALSE(work_.result());
  EXPECT_EQ(calls, 1);
  EXPECT_NE(take_errors().find("random generator failed"), std::string::npos);
  EXPECT_EQ(status_meanwhile, "the host has its own RAND method or engine");
  EXPECT_EQ(draws(), kAfresh);
}

TEST_P(PoolAndDrbg, TheHostsOwnDrbgIsAskedForEachKey) {
  auto* set_private = setter<EVP_RAND_CTX>("RAND_set0_private");
  if (!set_private) GTEST_SKIP() << "needs a later OpenSSL";
  // The second may get the address of the DRBG that filled the pool.
  for (int i = 0; i < 2; i++) {
    const Owned<EVP_RAND, EVP_RAND_free> type(EVP_RAND_fetch(library_.get(), "CTR-DRBG", nullptr));
    EVP_RAND_CTX* drbg = EVP_RAND_CTX_new(type.get(), nullptr);
    ASSERT_EQ(
        EVP_RAND_instantiate(drbg, 0, 0, nullptr, 0, Params().text("cipher", "AES-256-CTR").get()),
        1);
    ASSERT_EQ(set_private(library_.get(), drbg), 1);
  }
  EXPECT_EQ(draws(), kOnDemand);
  EXPECT_NE(status().find("not libcrypto's usual one"), std::string::npos);
}

TEST_P(PoolAndDrbg, ARandomProviderIsAskedForEachKey) {
  auto* set_provider = setter<OSSL_PROVIDER>("RAND_set1_random_provider");
  if (!set_provider) GTEST_SKIP() << "needs a later OpenSSL";
  static constexpr auto kRandomBytes = +[](void*, int, void*, size_t, unsigned) { return 1; };
  static const OSSL_DISPATCH functions[] = {{1032, reinterpret_cast<void (*)()>(kRandomBytes)}, {}};
  OSSL_provider_init_fn* init = [](auto*, auto*, const OSSL_DISPATCH** out, void**) {
    return *out = functions, 1;
  };
  ASSERT_EQ(OSSL_PROVIDER_add_builtin(library_.get(), "dice", init), 1);
  const Owned<OSSL_PROVIDER, OSSL_PROVIDER_unload> dice(OSSL_PROVIDER_load(library_.get(), "dice"));
  ASSERT_EQ(set_provider(library_.get(), dice.get()), 1);
  EXPECT_EQ(status(), "a provider may give the host's random bytes");
  EXPECT_EQ(draws(), kOnDemand);
}

TEST_P(PoolAndDrbg, ARandomProviderWithoutRandomBytesGivesNoKey) {
  auto* set_provider = setter<OSSL_PROVIDER>("RAND_set1_random_provider");
  if (!set_provider) GTEST_SKIP() << "needs a later OpenSSL";
  ASSERT_EQ(set_provider(library_.get(), library_.provider()), 1);
  work_.run();
  EXPECT_FALSE(work_.result());
  EXPECT_NE(take_errors().find("random generator failed"), std::string::npos);
}

}  // namespace
}  // namespace limbslice::test
