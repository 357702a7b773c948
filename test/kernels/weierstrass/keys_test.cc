// Each curve's checks on keys, against stock OpenSSL.
#include <gtest/gtest.h>
#include <openssl/objects.h>

#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {
namespace {

struct KeyFunctions {
  int nid;
  decltype(&sm2_scalar_is_valid) scalar_is_valid;
  decltype(&sm2_scalar_from_integer) scalar_from_integer;
  decltype(&sm2_reduce) reduce;
  decltype(&sm2_point_is_valid_var) point_is_valid_var;
  decltype(&sm2_decompress_var) decompress_var;
};

constexpr KeyFunctions kCurves[] = {
    {NID_sm2, sm2_scalar_is_valid, sm2_scalar_from_integer, sm2_reduce, sm2_point_is_valid_var,
     sm2_decompress_var},
    {NID_X9_62_prime256v1, p256_scalar_is_valid, p256_scalar_from_integer, p256_reduce,
     p256_point_is_valid_var, p256_decompress_var}};

struct KeyChecks : testing::TestWithParam<KeyFunctions> {
  const StockCurve stock{GetParam().nid};
};

INSTANTIATE_TEST_SUITE_P(Kernels, KeyChecks, testing::ValuesIn(kCurves),
                         [](const auto& info) { return OBJ_nid2sn(info.param.nid); });

TEST_P(KeyChecks, ScalarsFromWideIntegers) {
  std::mt19937_64 random(3);
  const Number n = stock.n;
  for (int round = 0; round < 1500; round++) {
    const Number low = Number::random(random), high = round % 2 ? 0 : Number::random(random);
    Bytes wide = low.little_endian(), out(32);
    std::ranges::copy(high.little_endian(), std::back_inserter(wide));
    GetParam().reduce(out.data(), wide.data());
    ASSERT_EQ(Number::big_endian(out), (low + (high << 256)) % n);

    wide.resize(random() % 65);
    const Number value = Number::little_endian(wide);
    const bool is_signed = round % 3 == 0;
    const bool is_negative = is_signed && !wide.empty() && wide.back() >= 0x80;
    ASSERT_EQ(GetParam().scalar_from_integer(out.data(), wide, is_signed),
              !is_negative && 0 < value && value < n);
    ASSERT_EQ(Number::big_endian(out), value % (Number(1) << 256));
  }
  for (const Number& k : {Number(0), Number(1), n - 1, n, (Number(1) << 256) - 1}) {
    EXPECT_EQ(GetParam().scalar_is_valid(k.big_endian().data()), 0 < k && k < n);
  }
}

TEST_P(KeyChecks, DecompressionAndValidationMatchStock) {
  std::mt19937_64 random(4);
  for (const Number& k : stock.scalars(random)) {
    const Bytes bytes = stock.encoded(stock.multiple(k));
    const uint8_t* point = bytes.data();
    uint8_t found[64];
    ASSERT_TRUE(GetParam().decompress_var(found, point, point[63] % 2 == 1));
    EXPECT_EQ(to_hex(found), to_hex({point, 64}));
    ASSERT_TRUE(GetParam().decompress_var(found, point, point[63] % 2 == 0));
    EXPECT_TRUE(GetParam().point_is_valid_var(found));
    EXPECT_NE(to_hex(found), to_hex({point, 64}));
    found[40] ^= 1;
    EXPECT_FALSE(GetParam().point_is_valid_var(found));
  }
  uint8_t point[64];
  for (int x = 0; x < 8; x++) {
    EXPECT_EQ(GetParam().decompress_var(point, Number(x).big_endian().data(), false),
              stock.x_of(stock.with_x_from(x, 0)) == x);
  }
  ERR_clear_error();
  EXPECT_FALSE(GetParam().decompress_var(point, stock.prime.big_endian().data(), false));
}

}  // namespace
}  // namespace limbslice::test
