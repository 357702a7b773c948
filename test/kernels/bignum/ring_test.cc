// The rings at the bounds that their static_asserts assume, and RSA's check under a planted fault.
#include <gtest/gtest.h>

#include "kernels/operations.h"
#include "kernels/runtime/instruction_sets.h"
#include "kernels/runtime/invoke.h"
#include "kernels/runtime/self_test.h"
#include "test/kernels/bignum/ring_probe.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

#ifdef __x86_64__
class Rings : public testing::Test {
 protected:
  void SetUp() override {
    if (!is_supported(kAvx2Fma)) GTEST_SKIP() << "this CPU lacks avx2-fma";
    faulty_squaring = -1;
  }

  using Limbs = std::vector<int64_t>;

  // Zero; all at their bounds; the same with alternating signs or gaps; nearly so; or any.
  Limbs limbs_of_kind(const RingProbe& ring, int kind) {
    Limbs limbs;
    for (int i = 0; i < ring.limbs * ring.numbers; i++) {
      const int limb = i / ring.numbers;
      const int64_t bound = limb + 1 < ring.limbs ? ring.limb_bound : ring.top_bound;
      const int64_t least = ring.is_signed ? -bound : 0;
      const auto below = [&](int64_t limit) { return static_cast<int64_t>(random_() % limit); };
      const int64_t choices[] = {0, bound, limb % 2 == 0 ? least : bound, bound - below(64),
                                 least + below(bound - least)};
      limbs.push_back(choices[kind]);
    }
    return limbs;
  }

  // The least; the greatest; every limb near its middle; or any.
  Number modulus_of_kind(const RingProbe& ring, int kind) {
    const Number least = Number(1) << (ring.bits - 1);
    Number middles = 1;
    for (int bit = ring.bits - 1; bit > 0; bit -= ring.limb_bits) {
      middles = middles + (Number(1) << bit);
    }
    const Number choices[] = {least + 1, least + least - 1, middles,
                              least + (Number::random(random_, ring.bits / 8) >> 1)};
    return choices[kind % 4];
  }

  static Number value_of(const RingProbe& ring, const Limbs& limbs, int place) {
    Number value;
    for (int i = ring.limbs - 1; i >= 0; i--) {
      value = (value << ring.limb_bits) + limbs[i * ring.numbers + place];
    }
    return value;
  }

  void expect_product(const RingProbe& ring, int modulus_kind, const Limbs& a, const Limbs* b) {
    const size_t size = ring.bits / 8;
    std::vector<Number> moduli;
    Bytes bytes, reduced(ring.numbers * size);
    for (int place = 0; place < ring.numbers; place++) {
      moduli.push_back(modulus_of_kind(ring, modulus_kind + place));
      for (const uint8_t byte : moduli.back().little_endian(size)) bytes.push_back(byte);
    }
    Limbs product = a;
    ring.multiply(bytes.data(), product.data(), b ? b->data() : nullptr, reduced.data());
    for (int place = 0; place < ring.numbers; place++) {
      const Number expected =
          value_of(ring, a, place) * value_of(ring, b ? *b : a, place) % moduli[place];
      ASSERT_TRUE(Number::little_endian(std::span(reduced).subspan(place * size, size)) ==
                  expected);
    }
    for (int i = 0; i < ring.limbs * ring.numbers; i++) {
      const int64_t bound = i / ring.numbers + 1 < ring.limbs ? ring.limb_bound : ring.top_bound;
      ASSERT_LE(product[i], bound);
      ASSERT_GE(product[i], ring.is_signed ? -bound : 0);
    }
  }

  std::mt19937_64 random_{22};
  std::vector<ScratchBlock> scratch_{self_test_blocks(kFaultyRsaKernel)};
};

TEST_F(Rings, ProductsAtTheBoundsAreRightAndWithinThem) {
  for (const RingProbe& ring : kRingProbes) {
    for (int kinds = 0; kinds < 4 * 5 && !HasFailure(); kinds++) {
      SCOPED_TRACE(testing::Message() << ring.numbers << " x " << ring.bits << " bits in limbs of "
                                      << ring.limb_bits << ", kinds " << kinds);
      const Limbs a = limbs_of_kind(ring, kinds % 5);
      expect_product(ring, kinds, a, nullptr);
      for (int kind = 0; kind < 5; kind++) {
        const Limbs b = limbs_of_kind(ring, kind);
        expect_product(ring, kinds, a, &b);
      }
    }
  }
}

TEST_F(Rings, TheCheckWithEWithholdsASignatureAfterAPlantedFault) {
  const auto& answer = RsaSign<2048>::kAnswers[0];
  // None; in the blinding; in the table of powers; and early and late in the exponent.
  for (const int squaring : {-1, 3, 20, 101, 1050}) {
    faulty_squaring = squaring;
    auto request = answer;
    void* pointer = &request;
    invoke(kFaultyRsaKernel, {&pointer, 1}, scratch_);
    EXPECT_EQ(request.status, squaring < 0 ? LIMBSLICE_OK : LIMBSLICE_BAD_SIGNATURE) << squaring;
    EXPECT_EQ(to_hex(request.output), squaring < 0 ? to_hex(answer.output) : to_hex(Bytes(256)));
  }
}

TEST_F(Rings, TheSelfTestFindsAWrongProductAndACheckThatAlwaysAgrees) {
  EXPECT_TRUE(passes_self_test(kFaultyRsaKernel, scratch_));
  Kernel lenient = kFaultyRsaKernel;
  lenient.run = [](std::span<void* const> requests, Scratch scratch) {
    kFaultyRsaKernel.run(requests, scratch);
    for (void* request : requests)
      static_cast<RsaSignRequest<2048>*>(request)->status = LIMBSLICE_OK;
  };
  EXPECT_FALSE(passes_self_test(lenient, scratch_));
  faulty_squaring = 100;
  EXPECT_FALSE(passes_self_test(kFaultyRsaKernel, scratch_));
  // Its two requests together make fewer than half the squarings of one signature.
  faulty_squaring = 256;
  EXPECT_TRUE(passes_self_test(kFaultyRsaKernel, scratch_));
}
#endif

}  // namespace
}  // namespace limbslice::test
