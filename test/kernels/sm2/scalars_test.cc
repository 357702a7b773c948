// SM2's signing arithmetic outside the kernels, against stock OpenSSL.
#include <gtest/gtest.h>

#include "kernels/sm2/constants.h"
#include "kernels/sm2/signature.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

constexpr int kSm2Rounds = 1500;

TEST(Scalars, Sm2Signing) {
  std::mt19937_64 random(2);
  const Number n = kSm2Order.value;
  for (int round = 0; round < kSm2Rounds; round++) {
    const Number keys[] = {0, 1, n - 2, n - 1, n, Number::random(random)};
    const Number d = keys[std::min(round % 12, 5)];
    const Number k = Number::random(random) % (n - 1) + 1, x = Number::random(random);
    // Digests that give r = 0, r + k = n and s = 0.
    const Number digests[] = {(0 - x) % n, (0 - k - x) % n,
                              d % n == 0 ? 0 : (k * d.inverse(n) - x) % n, Number::random(random)};
    const Number e = digests[std::min(round % 7, 3)];

    Sm2SigningKey key;
    limbslice_sm2_keygen_request nonce = {};
    std::ranges::copy(d.big_endian(), key.bytes);
    std::ranges::copy(k.big_endian(), nonce.private_key);
    std::ranges::copy(x.big_endian(), nonce.public_key);
    ASSERT_EQ(kSm2KeyChecks.scalar_is_valid(key.bytes), 0 < d && d < n);
    ASSERT_EQ(sm2_is_signing_key(key.bytes), 0 < d && d < n - 1);
    sm2_prepare_signing_keys(&key, 1);
    Bytes signature(64, 1);
    const auto status = sm2_finish_signature(signature.data(), key, e.big_endian().data(), nonce);

    const bool good_key = 0 < d && d < n - 1;
    const Number r = (e + x) % n, s = good_key ? (k - r * d) * (d + 1).inverse(n) % n : 0;
    const bool retry = r == 0 || r + k == n || s == 0;
    ASSERT_EQ(status, !good_key ? LIMBSLICE_BAD_SCALAR
                      : retry   ? LIMBSLICE_BAD_NONCE
                                : LIMBSLICE_OK);
    ASSERT_EQ(Number::big_endian(signature), retry ? 0 : (r << 256) + s);
  }
}

}  // namespace
}  // namespace limbslice::test
