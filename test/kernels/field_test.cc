// Field and scalar arithmetic against BIGNUM, at the extremes of the stated bounds.
#include <gtest/gtest.h>

#include "kernels/curve25519/constants.h"
#include "kernels/operations.h"
#include "kernels/runtime/cpu.h"
#include "kernels/sm2/constants.h"
#include "test/kernels/field_probe.h"
#include "test/kernels/ifma_model.h"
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
    if (f_.limb_count == 4) {
      const Number limit = word_limit(magnitude);
      const Number near = random_() % 2 == 0 ? Number::random(random_) : Number(random_() % 40);
      const U256 words = ((random_() % 2 == 0 ? near : limit - 1 - near) % limit).words();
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
    if (f_.limb_count == 4)
      return std::bit_cast<U256>(std::array{a.limb[0], a.limb[1], a.limb[2], a.limb[3]});
    Number sum;
    for (int i = 0; i < f_.limb_count; i++) sum = sum + (Number(a.limb[i]) << f_.offsets[i]);
    return sum;
  }

  void expect(const ProbeValue& result, const Number& wanted) const {
    ASSERT_EQ(value(result) % p_, wanted % p_);
    ASSERT_EQ(Number(result.words), wanted % p_);
    if (f_.limb_count == 4) {
      ASSERT_LT(value(result), word_limit(result.magnitude));
      return;
    }
    for (int i = 0; i < f_.limb_count; i++) {
      ASSERT_LE(std::abs(result.limb[i]), result.magnitude * f_.limb_bound(i));
    }
  }

  const FieldProbe& f_ = *GetParam();
  const Number p_ = *f_.modulus;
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
    const Number words = Number::random(random_) % (plain ? Number(1) << 255 : p_);
    expect(f_.load(words.words()), plain ? words : words << (f_.montgomery_bits - 256));
  }
}

TEST(Scalars, DivisionSharesOneInversionAndKeepsZeros) {
  std::mt19937_64 random(60);
  for (const Modulus& modulus : {kP25519, kSm2Prime, kSm2Order}) {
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

TEST(Scalars, Ed25519SigningSteps) {
  std::mt19937_64 random(25519);
  const Number l = kEd25519Order.value;
  for (int round = 0; round < kRounds; round++) {
    const Number a = Number::random(random), b = Number::random(random), c = Number::random(random);
    Bytes wide = a.little_endian(), out(32);
    std::ranges::copy(b.little_endian(), std::back_inserter(wide));
    ed25519_reduce(out.data(), wide.data());
    ASSERT_EQ(Number::little_endian(out), (a + (b << 256)) % l);
    ed25519_finish_signature(out.data(), wide.data(), &wide[32], c.little_endian().data());
    ASSERT_EQ(Number::little_endian(out), (a + b * c) % l);
  }
}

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
    for (int i = 0; i < 8; i++) {
      const Number product = Number(U256{a[i]}) % limb * (Number(U256{b[i]}) % limb);
      ASSERT_EQ(Number(U256{low[i]}), (Number(U256{sum[i]}) + product % limb) % word);
      ASSERT_EQ(Number(U256{high[i]}), (Number(U256{sum[i]}) + (product >> 52)) % word);
      ASSERT_EQ(picked[i], ((sum[i] & 8) != 0 ? b : a)[sum[i] & 7]);
    }
  }
}

}  // namespace
}  // namespace limbslice::test
