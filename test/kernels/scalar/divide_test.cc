// Modular division against BIGNUM.
#include <gtest/gtest.h>

#include "kernels/curve25519/constants.h"
#include "kernels/p256/constants.h"
#include "kernels/p384/constants.h"
#include "kernels/sm2/constants.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

// `other` is any second modulus of the same width.
template <int N>
void check_division(const Modulus<N>& modulus, const Modulus<N>& other) {
  using U = Uint<N>;
  std::mt19937_64 random(60);
  const Number m = modulus.value;
  for (int round = 0; round < 600; round++) {
    const Number numerator = Number::random(random, U::kBytes) % m;
    std::vector<U> values(round % 3 == 0 ? 1 + random() % kMaxDivisions : 1);
    for (U& value : values) {
      const Number choices[] = {0, m - 1, Number(1) << random() % (U::kBits - 1),
                                Number::random(random, U::kBytes) % m};
      value = choices[std::min<uint64_t>(random() % 8, 3)].template words<U>();
    }
    std::vector<U> quotients = values;
    divide_all(numerator.words<U>(), quotients.data(), values.size(), modulus);
    std::vector<U> first = values, second(values.size(), {3});
    if (round % 2 == 0) {
      divide_r_by_both(first.data(), modulus, second.data(), other, values.size());
    } else {
      divide_r_by_both(second.data(), other, first.data(), modulus, values.size());
    }
    for (size_t i = 0; i < values.size(); i++) {
      const Number value = values[i];
      ASSERT_EQ(Number(first[i]), value == 0 ? 0 : (value.inverse(m) << U::kBits) % m) << value;
      ASSERT_EQ(Number(second[i]) * 3 % other.value, other.r);
      ASSERT_EQ(Number(quotients[i]), value == 0 ? 0 : numerator * value.inverse(m) % m) << value;
    }
  }
}

TEST(Scalars, DivisionSharesOneInversionAndKeepsZeros) {
  for (const auto& modulus : {kP25519, kSm2Prime, kSm2Order, kP256Prime, kP256Order}) {
    check_division(modulus, kSm2Order);
  }
  check_division(kP384Prime, kP384Order);
  check_division(kP384Order, kP384Prime);
}

}  // namespace
}  // namespace limbslice::test
