// Each curve's checks on keys, against stock OpenSSL.
#include <gtest/gtest.h>
#include <openssl/objects.h>

#include "test/kernels/weierstrass/stock.h"

namespace limbslice::test {
namespace {

struct CurveChecks {
  int nid;
  const KeyChecks* checks;
};

constexpr CurveChecks kCurves[] = {{NID_sm2, &kSm2KeyChecks},
                                   {NID_X9_62_prime256v1, &kP256KeyChecks},
                                   {NID_secp384r1, &kP384KeyChecks}};

struct CurveKeys : testing::TestWithParam<CurveChecks> {
  const StockCurve stock{GetParam().nid};
  const KeyChecks& checks = *GetParam().checks;
  const size_t size = stock.size;
};

INSTANTIATE_TEST_SUITE_P(Kernels, CurveKeys, testing::ValuesIn(kCurves),
                         [](const auto& info) { return OBJ_nid2sn(info.param.nid); });

TEST_P(CurveKeys, ScalarsFromWideIntegers) {
  std::mt19937_64 random(3);
  const Number n = stock.n;
  for (int round = 0; round < 1500; round++) {
    const Number number = Number::random(random, round % 2 ? size : 64);
    Bytes wide = number.little_endian(64), out(size);
    checks.reduce(out.data(), wide.data());
    ASSERT_EQ(Number::big_endian(out), number % n);

    wide.resize(random() % 65);
    const Number value = Number::little_endian(wide);
    const bool is_signed = round % 3 == 0;
    const bool is_negative = is_signed && !wide.empty() && wide.back() >= 0x80;
    ASSERT_EQ(checks.scalar_from_integer(out.data(), wide, is_signed),
              !is_negative && 0 < value && value < n);
    ASSERT_EQ(Number::big_endian(out), value % stock.r);
  }
  for (const Number& k : {Number(0), Number(1), n - 1, n, stock.r - 1}) {
    EXPECT_EQ(checks.scalar_is_valid(stock.bytes(k).data()), 0 < k && k < n);
  }
}

TEST_P(CurveKeys, DecompressionAndValidationMatchStock) {
  std::mt19937_64 random(4);
  for (const Number& k : stock.scalars(random)) {
    const Bytes bytes = stock.encoded(stock.multiple(k));
    const uint8_t* point = bytes.data();
    Bytes found(2 * size);
    ASSERT_TRUE(checks.decompress_var(found.data(), point, bytes.back() % 2 == 1));
    EXPECT_EQ(found, bytes);
    ASSERT_TRUE(checks.decompress_var(found.data(), point, bytes.back() % 2 == 0));
    EXPECT_TRUE(checks.point_is_valid_var(found.data()));
    EXPECT_NE(found, bytes);
    found[40] ^= 1;
    EXPECT_FALSE(checks.point_is_valid_var(found.data()));
  }
  uint8_t point[96];
  for (int x = 0; x < 8; x++) {
    EXPECT_EQ(checks.decompress_var(point, stock.bytes(x).data(), false),
              stock.x_of(stock.with_x_from(x, 0)) == x);
  }
  ERR_clear_error();
  EXPECT_FALSE(checks.decompress_var(point, stock.bytes(stock.prime).data(), false));
}

}  // namespace
}  // namespace limbslice::test
