// The model of the AVX-512 instructions against BIGNUM.
#include <gtest/gtest.h>

#include "test/kernels/isa/ifma_model.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

TEST(IfmaModel, FollowsIntelsDescription) {
  using Vector = VectorIsa<8>::Vector;
  std::mt19937_64 random(52);
  const Number limb = Number(1) << 52, word = Number(1) << 64;
  for (int round = 0; round < 200; round++) {
    Vector sum, a, b;
    for (int i = 0; i < 24; i++)
      (i < 8 ? sum : i < 16 ? a : b)[i % 8] = Number::random_word(random);
    const Vector low = IfmaModel::vpmadd52luq(sum, a, b), high = IfmaModel::vpmadd52huq(sum, a, b);
    const Vector picked = IfmaModel::vpermt2q(a, sum, b);
    const Vector moved = IfmaModel::valignq<6>(a, b);
    const uint64_t pair[2] = {a[0], a[1]};
    const Vector pairs = IfmaModel::vbroadcasti32x4(pair);
    for (int i = 0; i < 8; i++) {
      ASSERT_EQ(moved[i], i < 2 ? b[6 + i] : a[i - 2]);
      ASSERT_EQ(pairs[i], a[i % 2]);
      const Number product = Number(U256{a[i]}) % limb * (Number(U256{b[i]}) % limb);
      ASSERT_EQ(Number(U256{low[i]}), (Number(U256{sum[i]}) + product % limb) % word);
      ASSERT_EQ(Number(U256{high[i]}), (Number(U256{sum[i]}) + (product >> 52)) % word);
      ASSERT_EQ(picked[i], ((sum[i] & 8) != 0 ? b : a)[sum[i] & 7]);
    }
  }
}

}  // namespace
}  // namespace limbslice::test
