// ECDSA's edge cases on every kernel, and its nonces.
#include <gtest/gtest.h>
#include <openssl/bn.h>

#include <set>

#include "provider/base/host_version.h"
#include "test/provider/ec/key_cases.h"
#include "test/support/faults.h"

namespace limbslice::test {
namespace {

// With the key of RFC 6979, A.2.5 or A.2.6, and its signature of "sample".
struct ServedCurve {
  std::string family;
  Curve curve;
  const char *digest, *rfc_key, *rfc_r, *rfc_s;
};

const ServedCurve kServedCurves[] = {
    {"p256", kP256, "SHA256", "c9afa9d845ba75166b5c215767b1d6934e50c3db36e89b127b8a622b120f6721",
     "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716",
     "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"},
    {"p384", kP384, "SHA384",
     "6b9d3dad2e1b8c1c05b19875b6659f4de23c3b667bf297ba9aa47740787137d896d5724e4c70a825f872c9ea60d2e"
     "df5",
     "94edbb92a5ecb8aad4736e56c691916b3f88140666ce9fa73d64c4ea95ad133c81a648152e44acf96e36dd1e80fab"
     "e46",
     "99ef4aeb15f178cea1fe40db2603138f130e740a19624526203b6351d0a3a94fa329c145786e679e7b82c71a38628"
     "ac8"}};

struct NistCurve : testing::TestWithParam<ServedCurve> {
  const Curve& curve = GetParam().curve;

  static uint64_t requests(const Library& library, const std::string& operation) {
    return library.counter(GetParam().family + "-" + operation + ".requests");
  }
};

INSTANTIATE_TEST_SUITE_P(, NistCurve, testing::ValuesIn(kServedCurves),
                         [](const auto& row) { return row.param.family; });

Bytes times(const Curve& curve, const Bytes& a, const Bytes& b) {
  const std::shared_ptr<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  const Number product = number_of(a);
  BN_mod_mul(product.get(), product.get(), number_of(b).get(), EC_GROUP_get0_order(curve.group()),
             scratch.get());
  return curve.bytes_of(product.get());
}

struct Claim {
  std::string name;
  Bytes point, digest, r, s;
  int verdict;
};

// The first point whose x lies above n, and x - n.
std::pair<Bytes, Bytes> point_above_order(const Curve& curve) {
  for (uint8_t excess = 1;; excess++) {
    Bytes point = curve.order(excess);
    point.insert(point.begin(), kCompressed);
    if (curve.key(Library::stock(), curve.public_params(point))) return {point, {excess}};
    take_errors();
  }
}

std::vector<Claim> edge_cases(const Curve& curve) {
  const Bytes two_g = curve.shared_x({2}, {}), minus_one = curve.order(-1);
  const auto [high_point, high_r] = point_above_order(curve);
  std::vector<Claim> claims = {
      // With d = 1 and e = r = s, each half is G.
      {"equal halves", curve.point({1}), two_g, two_g, two_g, 1},
      {"opposite halves", curve.point({1}), times(curve, two_g, minus_one), two_g, two_g, -1},
      {"opposite halves of any key",
       curve.point(kScalar),
       times(curve, times(curve, kScalar, kOtherScalar), minus_one),
       kOtherScalar,
       {3},
       -1},
      // With e = 0 and r = s, the sum is the key itself.
      {"x above the order", high_point, Bytes(32), high_r, high_r, 1},
      {"x above the order, wrong r", high_point, Bytes(32), {99}, {99}, 0},
      {"zero digest", curve.point({2}), Bytes(32), two_g, two_g, 1},
      {"digest n", curve.point({2}), curve.order(), two_g, two_g, 1},
      {"digest n + 1", curve.point({2}), curve.order(1), two_g, two_g, 0},
  };
  for (const Bytes& digest : {Bytes(48, 0xff), Bytes(32, 0xff), Bytes(20, 0xff), Bytes(64, 0x80)}) {
    for (const Bytes& s : {Bytes{1}, minus_one, kScalar}) {
      claims.push_back(
          {"chosen s", ecdsa_key_that_verifies(curve, {2}, digest, two_g, s), digest, two_g, s, 1});
    }
  }
  return claims;
}

TEST_P(NistCurve, EveryKernelGivesStocksVerdictAtTheEdges) {
  const Library stock = Library::stock();
  const std::vector<Claim> claims = edge_cases(curve);
  const auto judge = [&](const Library& library) {
    Transcript notes;
    for (const Claim& claim : claims) {
      const int verdict =
          verify_digest(library, curve.key(library, curve.public_params(claim.point)), claim.digest,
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
    EXPECT_EQ(requests(ours, "verify"), claims.size());
  }
}

TEST_P(NistCurve, AgreesWithRfc6979) {
  const Library ours = Library::ours();
  const Bytes message = {'s', 'a', 'm', 'p', 'l', 'e'};
  const Bytes expected = der_signature(from_hex(GetParam().rfc_r), from_hex(GetParam().rfc_s));
  const Key key = curve.key(ours, curve.pair_params(from_hex(GetParam().rfc_key)));
  EXPECT_TRUE(ours.verify(key, message, expected, GetParam().digest));
  EXPECT_EQ(requests(ours, "verify"), 1);
  const auto signature =
      ours.sign(key, message, GetParam().digest, Params().integer("nonce-type", 1).get());
  EXPECT_EQ(signature == expected, host_is_at_least(3, 2));
}

// r gives the nonce away to an equality test.
Bytes r_of(const Bytes& der) { return {&der[4], &der[4] + der[3]}; }

TEST_P(NistCurve, ClonesWithTheSameRandomBytesShareNoNonce) {
  const Library ours = Library::ours();
  const Key key = curve.key(ours, curve.pair_params(kScalar));
  const Key other_key = curve.key(ours, curve.pair_params(kOtherScalar));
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

TEST_P(NistCurve, RefusesAPeerOffTheCurveOrAtInfinity) {
  const Library ours = Library::ours();
  const Key key = generate_key(ours.context("EC"), curve.named());
  Bytes off_curve = curve.point(kScalar);
  off_curve.back() ^= 1;
  const Key peer = generate_key(ours.context("EC"), curve.named(), false);
  EXPECT_LE(EVP_PKEY_set1_encoded_public_key(peer.get(), off_curve.data(), off_curve.size()), 0);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "not on curve", take_errors());

  // Both keys are refused even if the caller overlooks that, and turns libcrypto's check off.
  for (const Key& bad : {peer, curve.key(ours, curve.public_params({0}))}) {
    const KeyContext context = ours.context(key);
    ASSERT_EQ(EVP_PKEY_derive_init(context.get()), 1);
    EXPECT_EQ(EVP_PKEY_derive_set_peer_ex(context.get(), bad.get(), 0), 1);  // as in stock
    EXPECT_FALSE(derive(context.get()));
    EXPECT_PRED_FORMAT2(testing::IsSubstring, bad == peer ? "curve" : "infinity", take_errors());
  }
  EXPECT_EQ(requests(ours, "ecdh"), 0);
}

}  // namespace
}  // namespace limbslice::test
