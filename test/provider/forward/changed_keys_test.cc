// Keys that a program changes after libcrypto has copied them to another provider.
#include <gtest/gtest.h>
#include <openssl/core_dispatch.h>
#include <openssl/x509.h>

#include <algorithm>
#include <barrier>
#include <thread>

#include "test/provider/ec/key_cases.h"
#include "test/provider/forward/key_callback.h"

namespace limbslice::test {
namespace {

constexpr Curve kSecp256k1 = {"secp256k1", NID_secp256k1, "EC"};

struct KeyKind {
  const char* name;
  const Curve* curve;   // null for X25519
  const char* digest;   // null if it cannot sign
  const char* counter;  // null if its work is forwarded

  [[nodiscard]] bool derives() const { return curve != &kSm2; }

  [[nodiscard]] Key pair(const Library& library, uint64_t seed) const {
    return curve ? curve->key(library, curve->pair_params(fixed_bytes(seed)))
                 : fixed_key(library, "X25519", seed);
  }

  [[nodiscard]] Key file_key(const Library& library, uint64_t seed) const {
    return curve ? curve->file_key(library, curve->pair_params(fixed_bytes(seed)))
                 : default_provider_key(library, "X25519", seed);
  }

  [[nodiscard]] bool change(const Key& key, uint64_t seed) const {
    const Library stock = Library::stock();
    const Bytes point = key_octets(pair(stock, seed), "encoded-pub-key");
    return EVP_PKEY_set1_encoded_public_key(key.get(), point.data(), point.size()) == 1;
  }
};

const KeyKind kKinds[] = {{"P256", &kP256, "SHA256", "p256-ecdh.requests"},
                          {"P384", &kP384, "SHA256", "p384-ecdh.requests"},
                          {"secp256k1", &kSecp256k1, "SHA256", nullptr},
                          {"SM2", &kSm2, "SM3", "sm2-verify.requests"},
                          {"X25519", nullptr, nullptr, "x25519-derive.requests"}};

struct ChangedKey : testing::TestWithParam<KeyKind> {
  const KeyKind& kind = GetParam();
  const Library ours = Library::ours();
  const Key own = kind.pair(ours, 9), first = kind.pair(ours, 1), second = kind.pair(ours, 2);

  // Whether `key` counts as the public half of `pair`, in each way that its kind can be used.
  [[nodiscard]] std::vector<bool> uses(const Key& key, const Key& pair) const {
    std::vector<bool> results = {EVP_PKEY_eq(key.get(), pair.get()) == 1};
    if (kind.derives()) results.push_back(ours.derive(own, key) == ours.derive(pair, own).value());
    if (kind.digest) {
      const Bytes signature = ours.sign(pair, kMessage, kind.digest).value();
      results.push_back(ours.verify(key, kMessage, signature, kind.digest));
      // libcrypto then asks the copy for its default digest.
      results.push_back(ours.verify(key, kMessage, signature));
    }
    return results;
  }

  [[nodiscard]] bool counts_as(const Key& key, const Key& pair) const {
    return std::ranges::all_of(uses(key, pair), std::identity());
  }

  [[nodiscard]] bool never_counts_as(const Key& key, const Key& pair) const {
    return std::ranges::none_of(uses(key, pair), std::identity());
  }

  void TearDown() override {
    EXPECT_TRUE(!kind.counter || ours.counter(kind.counter) > 0);
    take_errors();
  }
};

void expect_refusal() {
  const std::string errors = take_errors();
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "key was changed after its first use", errors);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "EVP_PKEY_dup", errors);
}

TEST_P(ChangedKey, FromAFileNeverCountsWithItsOldValue) {
  const Key key = kind.file_key(ours, 1), other = kind.file_key(ours, 2);
  ASSERT_TRUE(counts_as(key, first)) << take_errors();
  ASSERT_TRUE(counts_as(other, second));
  ASSERT_TRUE(kind.change(key, 2));
  for (int round = 0; round < 2; round++) {
    EXPECT_TRUE(never_counts_as(key, first));
    expect_refusal();
    EXPECT_TRUE(counts_as(other, second)) << take_errors();
  }
  EXPECT_TRUE(counts_as(share(EVP_PKEY_dup(key.get())), second)) << take_errors();
}

TEST_P(ChangedKey, ARefusedPeerLeavesNoOlderOneInUse) {
  const Key key = kind.file_key(ours, 1);
  ASSERT_TRUE(counts_as(key, first));
  const Params exchange =
      Params().key("self-enc-key", own).key("peer-enc-key", first).size("outlen", 16);
  const KeyContext context =
      ours.derive_context(own, key, kind.derives() ? nullptr : exchange.get());
  ASSERT_TRUE(context && derive(context.get())) << take_errors();
  ASSERT_TRUE(kind.change(key, 2));
  EXPECT_LE(EVP_PKEY_derive_set_peer(context.get(), key.get()), 0);
  expect_refusal();
  EXPECT_FALSE(derive(context.get()));
}

TEST_P(ChangedKey, OfOursCountsWithItsNewValue) {
  const Key key = kind.pair(ours, 1);
  ASSERT_TRUE(counts_as(key, first));
  const auto is_exported = [&] {
    OSSL_PARAM* params = nullptr;
    const int exported = EVP_PKEY_todata(key.get(), OSSL_KEYMGMT_SELECT_ALL, &params);
    OSSL_PARAM_free(params);
    return exported == 1 && i2d_PUBKEY(key.get(), nullptr) > 0;
  };
  ASSERT_TRUE(is_exported());
  ASSERT_TRUE(kind.change(key, 2));
  EXPECT_TRUE(is_exported());
  EXPECT_TRUE(counts_as(key, second)) << take_errors();
  EXPECT_TRUE(never_counts_as(key, first));
  EXPECT_EQ(EVP_PKEY_eq(key.get(), kind.file_key(ours, 2).get()), 1);
}

TEST_P(ChangedKey, OfOursNeverCountsWithItsOldValueInTheDefaultProvider) {
  const Key key = kind.pair(ours, 1), file = kind.file_key(ours, 1);
  const auto is_taken = [&] {
    const KeyContext context =
        share(EVP_PKEY_CTX_new_from_pkey(ours.get(), key.get(), "provider=default"));
    return (kind.digest ? EVP_PKEY_verify_init(context.get())
                        : EVP_PKEY_derive_init(context.get())) == 1;
  };
  ASSERT_TRUE(counts_as(key, first));
  ASSERT_TRUE(is_taken()) << take_errors();
  ASSERT_EQ(EVP_PKEY_eq(key.get(), file.get()), 1);
  ASSERT_TRUE(kind.change(key, 2));
  EXPECT_EQ(EVP_PKEY_eq(key.get(), file.get()), 0);
  EXPECT_EQ(EVP_PKEY_eq(key.get(), kind.file_key(ours, 2).get()), 1);
  EXPECT_FALSE(is_taken());
  EXPECT_NE(take_errors(), "");
}

TEST_P(ChangedKey, NoOtherKeyIsRefused) {
  const Key key = kind.file_key(ours, 1);
  ASSERT_TRUE(counts_as(key, first));
  const std::function<void()> preludes[] = {
      [&] { ASSERT_TRUE(kind.pair(ours, 2)); },
      [&] { ASSERT_TRUE(counts_as(kind.file_key(ours, 2), second)); },
      [&] {
        ASSERT_LE(EVP_PKEY_verify_recover_init(ours.context(kind.file_key(ours, 2)).get()), 0);
      },
      [&] {
        const Key changed = kind.file_key(ours, 2);
        ASSERT_TRUE(counts_as(changed, second) && kind.change(changed, 3));
        ASSERT_LE(EVP_PKEY_verify_recover_init(ours.context(changed).get()), 0);
      },
      [&] {
        ASSERT_EQ(EVP_PKEY_set_params(key.get(), Params().text("point-format", "compressed").get()),
                  1);
      },
  };
  for (const auto& prelude : preludes) {
    prelude();
    EXPECT_EQ(EVP_PKEY_eq(key.get(), first.get()), 1) << &prelude - preludes << take_errors();
    EXPECT_TRUE(counts_as(key, first)) << take_errors();
  }
}

TEST_P(ChangedKey, APeerOfOursIsReadAtTheDerive) {
  const Params exchange =
      Params().key("self-enc-key", own).key("peer-enc-key", first).size("outlen", 16);
  const OSSL_PARAM* params = kind.derives() ? nullptr : exchange.get();
  const Key peer = kind.pair(ours, 1);
  ASSERT_TRUE(counts_as(peer, first));
  const KeyContext context = ours.derive_context(own, peer, params);
  ASSERT_TRUE(context && kind.change(peer, 2)) << take_errors();
  EXPECT_EQ(derive(context.get()), ours.derive(own, second, params).value());
}

INSTANTIATE_TEST_SUITE_P(, ChangedKey, testing::ValuesIn(kKinds),
                         [](const auto& info) { return info.param.name; });

// The loser of each race imports the key and frees it unused, as for a changed key.
TEST(Threads, RaceToCopyOneKey) {
  const Library ours = Library::ours();
  constexpr int kThreads = 4, kKeys = 150;
  for (const KeyKind& kind : {kKinds[0], kKinds[4]}) {
    const Key own = kind.pair(ours, 0);
    std::vector<Key> keys;
    for (int i = 1; i <= kKeys; i++) keys.push_back(kind.file_key(ours, i));
    std::barrier together(kThreads);
    std::vector<std::jthread> threads;
    for (int i = 0; i < kThreads; i++) {
      threads.emplace_back([&] {
        for (const Key& key : keys) {
          together.arrive_and_wait();
          EXPECT_TRUE(ours.derive(key, own)) << take_errors();
        }
      });
    }
    threads.clear();
    EXPECT_EQ(ours.counter(kind.counter), kThreads * kKeys);
  }
}

// Threads seldom meet in that window, so this plays the loser's calls.
TEST(ChangedKeys, AnEqualValueThatIsFreedUnusedRefusesNothing) {
  const Library ours = Library::ours();
#define CALL(ID, name) \
  key_callback<OSSL_FUNC_keymgmt_##name##_fn>(ours, "EC", OSSL_FUNC_KEYMGMT_##ID)
  const Key key = kP256.file_key(ours, kP256.pair_params(kScalar));
  ASSERT_TRUE(ours.sign(key, kMessage, "SHA256"));
  for (const Bytes& scalar : {kScalar, kOtherScalar}) {
    void* copy = CALL(NEW, new)(OSSL_PROVIDER_get0_provider_ctx(ours.provider()));
    ASSERT_EQ(CALL(IMPORT, import)(copy, OSSL_KEYMGMT_SELECT_ALL, kP256.pair_params(scalar).get()),
              1);
    CALL(FREE, free)(copy);
    EXPECT_EQ(ours.sign(key, kMessage, "SHA256").has_value(), scalar == kScalar);
  }
#undef CALL
  expect_refusal();
  EXPECT_EQ(ours.counter("p256-sign.requests"), 2);
}

}  // namespace
}  // namespace limbslice::test
