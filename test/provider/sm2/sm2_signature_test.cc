// Signatures both ways with the default provider, fresh secrets, and bad input.
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <set>
#include <thread>

#include "test/provider/sm2/sm2_support.h"
#include "test/support/cases.h"
#include "test/support/jobs.h"

namespace limbslice::test {
namespace {

std::vector<SettingValues> every_setting() {
  std::vector<SettingValues> settings = {{}, {{"key_pool", "off"}}};
  for (const std::string& kernel : supported_kernels()) settings.push_back({{"kernel", kernel}});
  return settings;
}

TEST(Sm2Signature, PassesBothWaysOnEveryKernel) {
  const Library stock = Library::stock();
  std::vector<Params> pairs;
  std::vector<Bytes> messages, signatures;
  for (const Bytes& scalar : {Bytes{1}, kSm2.order(-2), fixed_bytes(1), fixed_bytes(2),
                              fixed_bytes(3), fixed_bytes(4), fixed_bytes(5), fixed_bytes(6, 17)}) {
    messages.push_back(fixed_bytes(9, 45 * pairs.size()));
    pairs.push_back(kSm2.pair_params(scalar));
    signatures.push_back(stock.sign(kSm2.key(stock, pairs.back()), messages.back(), "SM3").value());
  }
  for (const SettingValues& settings : every_setting()) {
    SCOPED_TRACE(testing::PrintToString(settings));
    const Library ours = Library::ours(always_pausing(settings));
    // Even places get their own signature, and odd ones their neighbour's.
    std::vector<int> verdicts(2 * pairs.size(), -1);
    std::vector<Bytes> made(pairs.size());
    std::vector<Task> tasks;
    for (size_t place = 0; place < verdicts.size(); place++) {
      const size_t i = place / 2;
      const Key key = i % 2 ? kSm2.file_key(ours, pairs[i]) : kSm2.key(ours, pairs[i]);
      tasks.emplace_back([&, place, i, key] {
        const Bytes& signature = signatures[(i + place % 2) % pairs.size()];
        verdicts[place] = ours.verify(key, messages[i], signature, "SM3");
        if (place % 2) made[i] = ours.sign(key, messages[i], "SM3").value();
      });
    }
    const auto check = [&] {
      for (size_t i = 0; i < pairs.size(); i++) {
        EXPECT_EQ(std::exchange(verdicts[2 * i], -1), 1);
        EXPECT_EQ(std::exchange(verdicts[2 * i + 1], -1), 0);
        EXPECT_TRUE(stock.verify(kSm2.key(stock, pairs[i]), messages[i], made[i], "SM3"));
      }
    };
    for (const Task& task : tasks) task();
    check();
    made.assign(made.size(), {});
    run_jobs(tasks);
    check();
    EXPECT_EQ(ours.counter("sm2-sign.requests"), 2 * pairs.size());
    EXPECT_EQ(ours.counter("sm2-verify.requests"), 4 * pairs.size());
  }
  take_errors();
}

// Tiny and huge values make the joint multiplication meet equal points, opposite points and
// infinity, and r + s = n.
TEST(Sm2Signature, HasTheVerdictsOfStockAtTheEdges) {
  const Library stock = Library::stock();
  const std::vector<Bytes> edges = {{1}, {2}, kSm2.order(-2), kSm2.order(-1)};
  std::vector<Library> libraries;
  for (const SettingValues& settings : every_setting())
    libraries.push_back(Library::ours(settings));
  std::set<int> verdicts;
  for (size_t i = 0; i < 64; i++) {
    const Bytes &d = edges[i % 4], &r = edges[i / 4 % 4], &s = edges[i / 16];
    const Params key = kSm2.public_params(kSm2.point(d));
    const Bytes digest = sm2_digest_that_verifies(d, r, s), signature = der_signature(r, s);
    const int expected = verify_digest(stock, kSm2.key(stock, key), digest, signature);
    verdicts.insert(expected);
    for (const Library& ours : libraries) {
      EXPECT_EQ(verify_digest(ours, kSm2.key(ours, key), digest, signature), expected) << i;
    }
  }
  take_errors();
  EXPECT_EQ(verdicts, std::set({0, 1}));
  for (const Library& ours : libraries) EXPECT_EQ(ours.counter("sm2-verify.requests"), 64);
}

TEST(Sm2Keys, AreFreshAndAgreeWithEcPointMul) {
  std::set<Bytes> seen;
  for (const SettingValues& settings : every_setting()) {
    const Library ours = Library::ours(settings);
    ASSERT_TRUE(generate_key(ours.context("SM2"), {}, false));
    EXPECT_EQ(ours.counter("sm2-keygen.requests"), 0) << "parameters need no pair";
    constexpr size_t kKeys = 20;
    for (size_t i = 0; i < kKeys; i++) {
      const Key key = ours.generate(i % 2 ? "SM2" : "curveSM2");
      Bytes scalar(32);
      OSSL_PARAM ask[] = {OSSL_PARAM_BN("priv", scalar.data(), scalar.size()), OSSL_PARAM_END};
      ASSERT_EQ(EVP_PKEY_get_params(key.get(), ask), 1);
      std::ranges::reverse(scalar);
      EXPECT_EQ(key_octets(key, "pub"), kSm2.point(scalar));
      EXPECT_TRUE(seen.insert(scalar).second);
    }
    EXPECT_EQ(ours.counter("sm2-keygen.requests"), kKeys);
  }
}

// One signature in 256 has a short r or s, and the default provider insists on strict DER.
TEST(Sm2Signature, NeverRepeatsANonceAndEncodesShortIntegers) {
  const Library ours = Library::ours(), stock = Library::stock();
  const Params pair = kSm2.pair_params(fixed_bytes(1));
  const Key key = kSm2.key(ours, pair);
  const Bytes digest = fixed_bytes(2);
  std::set<Bytes> seen;
  for (size_t short_ones = 0; short_ones < 8;) {
    const Bytes signature = sign_digest(ours, key, digest).value();
    ASSERT_TRUE(seen.insert(signature).second);
    ASSERT_LT(seen.size(), 100000);
    if (signature.size() >= 70) continue;
    short_ones++;
    EXPECT_EQ(verify_digest(stock, kSm2.key(stock, pair), digest, signature), 1);
    EXPECT_EQ(verify_digest(ours, key, digest, signature), 1);
  }
}

TEST(Sm2Signature, NamesBadEncodings) {
  const Library ours = Library::ours(), stock = Library::stock();
  const Params pair = kSm2.pair_params(fixed_bytes(1));
  const std::string n = to_hex(kSm2.order());
  const char* const not_der = "signature is not valid DER";
  const char* const out_of_range = "r or s is out of range";
  const std::pair<std::string, const char*> rows[] = {
      {"30", not_der},
      {"3003020101", not_der},
      {"300602010102010100", not_der},    // a byte after the sequence
      {"300702010102010100", not_der},    // a byte after s
      {"3007020101020101", not_der},      // cut short
      {"308106020101020101", not_der},    // a long form of a short length
      {"30800201010201010000", not_der},  // an indefinite length
      {"300702020001020101", not_der},    // a leading zero
      {"3006020181020101", not_der},      // negative
      {"30050200020101", not_der},        // no digits
      {"3106020101020101", not_der},
      {"3006020100020101", out_of_range},
      {"3006020101020100", out_of_range},
      {"3026022100" + n + "020101", out_of_range},
      {"3026020101022100" + n, out_of_range},
      {"3026022101" + n + "020101", out_of_range},
      {"308186020101028180" + std::string(256, '1'), out_of_range},
  };
  for (const auto& [hex, reason] : rows) {
    SCOPED_TRACE(hex);
    const int expected = verify_digest(stock, kSm2.key(stock, pair), Bytes(32), from_hex(hex));
    take_errors();
    EXPECT_EQ(verify_digest(ours, kSm2.key(ours, pair), Bytes(32), from_hex(hex)), expected);
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, take_errors());
  }
  EXPECT_EQ(ours.counter("sm2-verify.requests"), 0);
}

TEST(Sm2Signature, NamesBadKeysAndIds) {
  const Library ours = Library::ours();
  const auto expect_reason = [](bool succeeded, const char* reason) {
    EXPECT_FALSE(succeeded) << reason;
    EXPECT_PRED_FORMAT2(testing::IsSubstring, reason, take_errors());
  };
  const Params pair = kSm2.pair_params({1});
  for (const Bytes& scalar :
       {Bytes{0}, kSm2.order(-1), kSm2.order(), kSm2.order(1), Bytes(33, 1)}) {
    const Key key = kSm2.key(ours, Params(pair).big_endian("priv", scalar));
    expect_reason(ours.sign(key, {1}, "SM3").has_value(), "private key is out of range");
  }
  const Key key = kSm2.key(ours, pair), infinity = kSm2.key(ours, kSm2.public_params({0}));
  const Bytes signature = ours.sign(key, {1}, "SM3").value();
  expect_reason(ours.verify(infinity, {1}, signature, "SM3"), "point at infinity");
  expect_reason(verify_digest(ours, infinity, Bytes(32), signature) > 0, "point at infinity");
  expect_reason(ours.sign(kSm2.key(ours, Params(pair).without("priv")), {1}, "SM3").has_value(),
                "not a private key");
  expect_reason(
      ours.sign(key, {1}, "SM3", Params().octets("distid", Bytes(8191)).get()).has_value(),
      "ID is too long");
  expect_reason(ours.sign(key, {1}, "SHA256").has_value(), "invalid digest");
  expect_reason(sign_digest(ours, key, Bytes(20)).has_value(), "32-byte digest");
  expect_reason(kSm2.key(ours, kSm2.public_params(Bytes(65, 4))) != nullptr, "not on curve");
}

TEST(Sm2Signature, ARefusedIdLeavesNoOldOneInUse) {
  const Library ours = Library::ours();
  const DigestContext signer = new_digest_context();
  EVP_PKEY_CTX* context = nullptr;
  ASSERT_EQ(EVP_DigestSignInit_ex(signer.get(), &context, "SM3", ours.get(), nullptr,
                                  ours.generate("SM2").get(), Params().octets("distid", {1}).get()),
            1);
  EXPECT_LE(EVP_PKEY_CTX_set_params(context, Params().text("distid", "me").get()), 0);
  EXPECT_LE(EVP_DigestSignUpdate(signer.get(), "text", 4), 0);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "must be set again", take_errors());
  EXPECT_EQ(EVP_PKEY_CTX_set_params(context, Params().octets("distid", {2}).get()), 1);
  EXPECT_EQ(EVP_DigestSignUpdate(signer.get(), "text", 4), 1);
}

// OpenSSL 3.0 takes an ID only after the init.
bool verifies_as(const Library& library, const Key& key, const Bytes& id, const Bytes& signature) {
  const DigestContext verifier = new_digest_context();
  EVP_PKEY_CTX* options = nullptr;
  return EVP_DigestVerifyInit_ex(verifier.get(), &options, "SM3", library.get(), nullptr, key.get(),
                                 nullptr) == 1 &&
         EVP_PKEY_CTX_set_params(options, Params().octets("distid", id).get()) == 1 &&
         EVP_DigestVerify(verifier.get(), signature.data(), signature.size(), nullptr, 0) == 1;
}

// A key keeps the Z of its first ID.
TEST(Sm2Signature, FollowsEachChangeOfIdOrPoint) {
  const Library ours = Library::ours(), stock = Library::stock();
  const Params pair = kSm2.pair_params({1});
  const auto sign_as = [&](const Key& key, const Bytes& id) {
    return ours.sign(key, {}, "SM3", Params().octets("distid", id).get()).value();
  };
  const std::vector<Bytes> ids = {{}, {0}, {1}, {1, 0}, Bytes(32, 1), Bytes(33, 1)};
  for (const Bytes& first : ids) {
    const Key key = kSm2.key(ours, pair);
    for (const Bytes& second : ids) {
      for (const Bytes& id : {first, second}) {
        EXPECT_TRUE(verifies_as(stock, kSm2.key(stock, pair), id, sign_as(key, id))) << to_hex(id);
      }
    }
    const Bytes point = kSm2.point({2});
    ASSERT_EQ(EVP_PKEY_set1_encoded_public_key(key.get(), point.data(), point.size()), 1);
    const Key other_key = kSm2.key(ours, kSm2.pair_params({2}));
    EXPECT_TRUE(verifies_as(ours, key, first, sign_as(other_key, first)));
  }
  EXPECT_EQ(ours.counter("sm2-sign.requests"), (2 * ids.size() + 1) * ids.size());
  EXPECT_EQ(ours.counter("sm2-verify.requests"), ids.size());
}

// The first thread to use a key stores 1 / (1 + d), or makes its copy in the default provider.
TEST(Threads, RaceToPrepareOneSm2Key) {
  const Library ours = Library::ours();
  constexpr size_t kThreads = 4, kKeys = 30;
  std::vector<Key> keys(kKeys);
  for (Key& key : keys) key = ours.generate("SM2");
  const auto works = [&](const Key& key) {
    return ours.verify(key, {1}, ours.sign(key, {1}, "SM3").value(), "SM3") &&
           key_octets(key, "generator").size() == 65;
  };
  ASSERT_TRUE(works(ours.generate("SM2")));
  std::latch start(kThreads);
  std::atomic<size_t> right = 0;
  std::vector<std::jthread> threads(kThreads);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      start.arrive_and_wait();
      for (const Key& key : keys) right += works(key);
    });
  }
  threads.clear();
  EXPECT_EQ(right, kThreads * kKeys);
  EXPECT_EQ(ours.counter("sm2-sign.requests"), kThreads * kKeys + 1);
}

}  // namespace
}  // namespace limbslice::test
