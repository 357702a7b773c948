// ECDSA's edge cases on every kernel, and its nonces.
#include <gtest/gtest.h>
#include <openssl/bn.h>

#include <set>

#include "provider/base/host_version.h"
#include "test/provider/ec/key_cases.h"
#include "test/support/faults.h"

namespace limbslice::test {
namespace {

// RFC 6979, A.2.5: the key, and its signature of "sample" with SHA-256.
const Bytes kRfcKey = from_hex("c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721");
const Bytes kRfcMessage = {'s', 'a', 'm', 'p', 'l', 'e'};
const Bytes kRfcSignature =
    der_signature(from_hex("efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"),
                  from_hex("f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"));

Bytes times(const Bytes& a, const Bytes& b) {
  const std::shared_ptr<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  const Number product = number_of(a);
  BN_mod_mul(product.get(), product.get(), number_of(b).get(), EC_GROUP_get0_order(kP256.group()),
             scratch.get());
  return kP256.bytes_of(product.get());
}

struct Claim {
  std::string name;
  Bytes point, digest, r, s;
  int verdict;
};

// The first point whose x lies above n, and x - n.
std::pair<Bytes, Bytes> point_above_order() {
  for (uint8_t excess = 1;; excess++) {
    Bytes point = kP256.order(excess);
    point.insert(point.begin(), kCompressed);
    if (kP256.key(Library::stock(), kP256.public_params(point))) return {point, {excess}};
    take_errors();
  }
}

std::vector<Claim> edge_cases() {
  const Bytes two_g = kP256.shared_x({2}, {}), minus_one = kP256.order(-1);
  const auto [high_point, high_r] = point_above_order();
  std::vector<Claim> claims = {
      // With d = 1 and e = r = s, each half is G.
      {"equal halves", kP256.point({1}), two_g, two_g, two_g, 1},
      {"opposite halves", kP256.point({1}), times(two_g, minus_one), two_g, two_g, -1},
      {"opposite halves of any key",
       kP256.point(kScalar),
       times(times(kScalar, kOtherScalar), minus_one),
       kOtherScalar,
       {3},
       -1},
      // With e = 0 and r = s, the sum is the key itself.
      {"x above the order", high_point, Bytes(32), high_r, high_r, 1},
      {"x above the order, wrong r", high_point, Bytes(32), {99}, {99}, 0},
      {"zero digest", kP256.point({2}), Bytes(32), two_g, two_g, 1},
      {"digest n", kP256.point({2}), kP256.order(), two_g, two_g, 1},
      {"digest n + 1", kP256.point({2}), kP256.order(1), two_g, two_g, 0},
  };
  for (const Bytes& digest : {Bytes(32, 0xff), Bytes(20, 0xff), Bytes(64, 0x80)}) {
    for (const Bytes& s : {Bytes{1}, minus_one, kScalar}) {
      claims.push_back(
          {"chosen s", ecdsa_key_that_verifies(kP256, {2}, digest, two_g, s), digest, two_g, s, 1});
    }
  }
  return claims;
}

TEST(Ecdsa, EveryKernelGivesStocksVerdictAtTheEdges) {
  const Library stock = Library::stock();
  const std::vector<Claim> claims = edge_cases();
  const auto judge = [&](const Library& library) {
    Transcript notes;
    for (const Claim& claim : claims) {
      const int verdict =
          verify_digest(library, kP256.key(library, kP256.public_params(claim.point)), claim.digest,
                        der_signature(claim.r, claim.s));
      notes.verdict(claim.name, verdict);
      EXPECT_EQ(verdict, claim.verdict) << claim.name;
    }
    return notes;
  };
  const Transcript expected = judge(stock);
  for (const std::string& kernel : supported_kernels()) {
    SCOPED_TRACE(kernel);
    const Library ours = Library::ours({{"kernel", kernel}});
    EXPECT_EQ(expected.differences(judge(ours)), "");
    EXPECT_EQ(ours.counter("p256-verify.requests"), claims.size());
  }
}

TEST(Ecdsa, AgreesWithRfc6979) {
  const Library ours = Library::ours();
  const Key key = kP256.key(ours, kP256.pair_params(kRfcKey));
  EXPECT_TRUE(ours.verify(key, kRfcMessage, kRfcSignature, "SHA256"));
  EXPECT_EQ(ours.counter("p256-verify.requests"), 1);
  const auto signature =
      ours.sign(key, kRfcMessage, "SHA256", Params().integer("nonce-type", 1).get());
  EXPECT_EQ(signature == kRfcSignature, host_is_at_least(3, 2));
}

// r gives the nonce away to an equality test.
Bytes r_of(const Bytes& der) { return {&der[4], &der[4] + der[3]}; }

TEST(Ecdsa, ClonesWithTheSameRandomBytesShareNoNonce) {
  const Library ours = Library::ours();
  const Key key = kP256.key(ours, kP256.pair_params(kScalar));
  const Key other_key = kP256.key(ours, kP256.pair_params(kOtherScalar));
  Faults faults;
  size_t draws = 0;
  faults.random = [&](std::span<uint8_t> out) {
    std::ranges::fill(out, 7);
    return ++draws > 0;
  };
  const std::set<Bytes> seen = {r_of(sign_digest(ours, key, Bytes(32, 1)).value()),
                                r_of(sign_digest(ours, key, Bytes(32, 2)).value()),
                                r_of(sign_digest(ours, other_key, Bytes(32, 1)).value())};
  EXPECT_EQ(seen.size(), 3);
  EXPECT_TRUE(seen.contains(r_of(sign_digest(ours, key, Bytes(32, 1)).value())));
  EXPECT_EQ(draws, 4);

  faults.random = [](std::span<uint8_t>) { return false; };
  EXPECT_FALSE(sign_digest(ours, key, Bytes(32, 1)));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "random generator failed", take_errors());
}

TEST(Ecdh, RefusesAPeerOffTheCurveOrAtInfinity) {
  const Library ours = Library::ours();
  const Key key = generate_key(ours.context("EC"), kP256.named());
  Bytes off_curve = kP256.point(kScalar);
  off_curve.back() ^= 1;
  const Key peer = generate_key(ours.context("EC"), kP256.named(), false);
  EXPECT_LE(EVP_PKEY_set1_encoded_public_key(peer.get(), off_curve.data(), off_curve.size()), 0);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "not on curve", take_errors());

  // Both keys are refused even if the caller overlooks that, and turns libcrypto's check off.
  for (const Key& bad : {peer, kP256.key(ours, kP256.public_params({0}))}) {
    const KeyContext context = ours.context(key);
    ASSERT_EQ(EVP_PKEY_derive_init(context.get()), 1);
    EXPECT_EQ(EVP_PKEY_derive_set_peer_ex(context.get(), bad.get(), 0), 1);  // as in stock
    EXPECT_FALSE(derive(context.get()));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, bad == peer ? "curve" : "infinity", take_errors());
  }
  EXPECT_EQ(ours.counter("p256-ecdh.requests"), 0);
}

}  // namespace
}  // namespace limbslice::test
