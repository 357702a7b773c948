// Modular division against BIGNUM.
#include <gtest/gtest.h>

#include "kernels/curve25519/constants.h"
#include "kernels/p256/constants.h"
#include "kernels/sm2/constants.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

TEST(Scalars, DivisionSharesOneInversionAndKeepsZeros) {
  std::mt19937_64 random(60);
  for (const Modulus& modulus : {kP25519, kSm2Prime, kSm2Order, kP256Prime, kP256Order}) {
    const Number m = modulus.value;
    for (int round = 0; round < 600; round++) {
      const Number numerator = Number::random(random) % m;
      std::vector<U256> values(round % 3 == 0 ? 1 + random() % kMaxDivisions : 1);
      for (U256& value : values) {
        const Number choices[] = {0, m - 1, Number(1) << random() % 255,
                                  Number::random(random) % m};
        value = choices[std::min<uint64_t>(random() % 8, 3)].words();
      }
      std::vector<U256> quotients = values;
      divide_all(numerator.words(), quotients.data(), values.size(), modulus);
      std::vector<U256> first = values, second(values.size(), {3});
      if (round % 2 == 0) {
        divide_r_by_both(first.data(), modulus, second.data(), kSm2Order, values.size());
      } else {
        divide_r_by_both(second.data(), kSm2Order, first.data(), modulus, values.size());
      }
      for (size_t i = 0; i < values.size(); i++) {
        const Number value = values[i];
        ASSERT_EQ(Number(first[i]), value == 0 ? 0 : (value.inverse(m) << 256) % m) << value;
        ASSERT_EQ(Number(second[i]) * 3 % kSm2Order.value, kSm2Order.r);
        ASSERT_EQ(Number(quotients[i]), value == 0 ? 0 : numerator * value.inverse(m) % m) << value;
      }
    }
  }
}

}  // namespace
}  // namespace limbslice::test
