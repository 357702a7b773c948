// Field arithmetic against BIGNUM, at the extremes of the stated bounds.
#include <gtest/gtest.h>

#include "kernels/runtime/cpu.h"
#include "test/kernels/field/field_probe.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

constexpr int kRounds = 1500;

std::vector<const FieldProbe*> all_probes() {
  std::vector<const FieldProbe*> all;
#ifdef __x86_64__
  for (auto probes : {kPortableProbes, kMulxProbes, kAvxProbes, kAvx2Probes, kIfmaProbes}) {
#else
  for (auto probes : {kPortableProbes}) {
#endif
    for (const FieldProbe& probe : probes) all.push_back(&probe);
  }
  return all;
}

class Field : public testing::TestWithParam<const FieldProbe*> {
 protected:
  void SetUp() override {
    if ((f_.cpu_features & ~cpu_features()) != 0) GTEST_SKIP() << "this CPU lacks " << f_.name;
  }

  // For full words, one more than the largest value.
  [[nodiscard]] Number word_limit(int magnitude) const {
    if (f_.montgomery_bits != 0) return p_;
    return magnitude == 1 ? (Number(1) << 255) + (1 << 24) : Number(1) << 256;
  }

  ProbeValue extreme(int magnitude) {
    ProbeValue a = {{}, magnitude, {}};
    if (f_.limb_bound == nullptr) {
      const Number limit = word_limit(magnitude);
      const Number near =
          random_() % 2 == 0 ? Number::random(random_, f_.bits / 8) : Number(random_() % 40);
      const U384 words = ((random_() % 2 == 0 ? near : limit - 1 - near) % limit).words<U384>();
      std::ranges::copy(words.word, a.limb);
      return a;
    }
    const uint64_t style = random_() % 4;  // all highest, all lowest, either, or anything
    for (int i = 0; i < f_.limb_count; i++) {
      const int64_t most = magnitude * f_.limb_bound(i);
      const int64_t least = f_.is_signed ? -most : 0;
      const int64_t choices[] = {most, least,
                                 least + static_cast<int64_t>(random_() % (most - least + 1))};
      a.limb[i] = choices[style < 2 ? style : random_() % style];
    }
    return a;
  }

  [[nodiscard]] Number value(const ProbeValue& a) const {
    if (f_.limb_bound == nullptr) {
      U384 words;
      std::copy_n(a.limb, U384::kWords, words.word);
      return words;
    }
    Number sum;
    for (int i = 0; i < f_.limb_count; i++) sum = sum + (Number(a.limb[i]) << f_.offsets[i]);
    return sum;
  }

  void expect(const ProbeValue& result, const Number& wanted) const {
    ASSERT_EQ(value(result) % p_, wanted % p_);
    ASSERT_EQ(Number(result.words), wanted % p_);
    if (f_.limb_bound == nullptr) {
      ASSERT_LT(value(result), word_limit(result.magnitude));
      return;
    }
    for (int i = 0; i < f_.limb_count; i++) {
      ASSERT_LE(std::abs(result.limb[i]), result.magnitude * f_.limb_bound(i));
    }
  }

  const FieldProbe& f_ = *GetParam();
  const Number p_ = f_.modulus;
  std::mt19937_64 random_{29};
};

INSTANTIATE_TEST_SUITE_P(Kernels, Field, testing::ValuesIn(all_probes()),
                         [](const auto& info) { return info.param->name; });

TEST_P(Field, Products) {
  const Number r_inverse = (Number(1) << f_.montgomery_bits).inverse(p_);
  for (int round = 0; round < kRounds && !HasFailure(); round++) {
    const int magnitude = 1 + round % f_.max_magnitude;
    const ProbeValue a = extreme(magnitude);
    const ProbeValue b = extreme(std::min(f_.max_magnitude, f_.max_product / magnitude));
    expect(f_.multiply(a, b), value(a) * value(b) * r_inverse);
    if (magnitude * magnitude > f_.max_product) continue;
    expect(f_.square(a), value(a) * value(a) * r_inverse);
  }
}

TEST_P(Field, LinearOperations) {
  for (int round = 0; round < kRounds && !HasFailure(); round++) {
    const ProbeValue a = extreme(round % 2 == 0 ? 1 : f_.wide);
    const ProbeValue b = extreme(round % 4 < 2 ? 1 : f_.wide);
    const ProbeValue largest = extreme(f_.max_magnitude);
    expect(f_.sum(a, b), value(a) + value(b));
    expect(f_.difference(a, b), value(a) - value(b));
    expect(f_.carry(largest), value(largest));
    if (f_.half != nullptr) expect(f_.half(a), value(a) * ((p_ + 1) >> 1));
    if (f_.times_a24 != nullptr) expect(f_.times_a24(largest), value(largest) * 121666);
  }
}

TEST_P(Field, Loading) {
  const bool plain = f_.montgomery_bits == 0;
  for (int round = 0; round < kRounds && !HasFailure(); round++) {
    const Number words = Number::random(random_, f_.bits / 8) % (plain ? Number(1) << 255 : p_);
    expect(f_.load(words.words<U384>()), plain ? words : words << (f_.montgomery_bits - f_.bits));
  }
}

}  // namespace
}  // namespace limbslice::test
