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
      for (size_t i = 0; i < values.size(); i++) {
        const Number value = values[i];
        ASSERT_EQ(Number(quotients[i]), value == 0 ? 0 : numerator * value.inverse(m) % m) << value;
      }
    }
  }
}

}  // namespace
}  // namespace limbslice::test
