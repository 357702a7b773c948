// SM2's steps outside the kernels, against stock OpenSSL.
#include <gtest/gtest.h>

#include "kernels/sm2/constants.h"
#include "test/kernels/cases.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

constexpr int kRounds = 1500;

TEST(Scalars, Sm2ScalarsFromWideIntegers) {
  std::mt19937_64 random(3);
  const Number n = kSm2Order.value;
  for (int round = 0; round < kRounds; round++) {
    const Number low = Number::random(random), high = round % 2 ? 0 : Number::random(random);
    Bytes wide = low.little_endian(), out(32);
    std::ranges::copy(high.little_endian(), std::back_inserter(wide));
    sm2_reduce(out.data(), wide.data());
    ASSERT_EQ(Number::big_endian(out), (low + (high << 256)) % n);

    wide.resize(random() % 65);
    const Number value = Number::little_endian(wide);
    const bool is_signed = round % 3 == 0;
    const bool is_negative = is_signed && !wide.empty() && wide.back() >= 0x80;
    ASSERT_EQ(sm2_scalar_from_integer(out.data(), wide, is_signed),
              !is_negative && 0 < value && value < n);
    ASSERT_EQ(Number::big_endian(out), value % (Number(1) << 256));
  }
}

TEST(Scalars, Sm2SigningSteps) {
  std::mt19937_64 random(2);
  const Number n = kSm2Order.value;
  for (int round = 0; round < kRounds; round++) {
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
    ASSERT_EQ(sm2_scalar_is_valid(key.bytes), 0 < d && d < n);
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

TEST(Sm2Points, DecompressionAndValidationMatchStock) {
  const Cases cases = cases_of(Sm2Keygen{});
  for (const Bytes& request : cases.good) {
    const uint8_t* point = &request[32];
    uint8_t found[64];
    ASSERT_TRUE(sm2_decompress_var(found, point, point[63] % 2 == 1));
    EXPECT_EQ(to_hex(found), to_hex({point, 64}));
    ASSERT_TRUE(sm2_decompress_var(found, point, point[63] % 2 == 0));
    EXPECT_TRUE(sm2_point_is_valid_var(found));
    EXPECT_NE(to_hex(found), to_hex({point, 64}));
    found[40] ^= 1;
    EXPECT_FALSE(sm2_point_is_valid_var(found));
  }
  uint8_t point[64];
  uint8_t x[32] = {};
  x[31] = 2;  // 2 + b is not a square
  EXPECT_FALSE(sm2_decompress_var(point, x, false));
  EXPECT_FALSE(sm2_decompress_var(point, Bytes(32, 0xff).data(), false));
}

}  // namespace
}  // namespace limbslice::test
