// The compiler carries coefficient bounds through whole formulas. These tests check the single
// functions that it relies on, and inputs too rare to arise from a seed.
#include <gtest/gtest.h>

#include <algorithm>

#include "test/kernels/mlkem/probe.h"
#include "test/kernels/mlkem/reference.h"
#include "test/kernels/tested_kernels.h"

namespace limbslice::test {
namespace {

using namespace fips203;
using Coefficients = std::array<int16_t, 256>;

struct Target {
  const char* name;
  const InstructionSet* set;
  const MlKemProbe* probe;
};

const Target kTargets[] = {
    {"portable", &kPortable, &mlkem_probe_portable},
    {"model", &kIfmaModel, &mlkem_probe_model},
#ifdef __x86_64__
    {"avx2", &kAvx2, &mlkem_probe_avx2},
    {"avx512", &kAvx512, &mlkem_probe_avx512},
#endif
};

class MlKemInternals : public testing::TestWithParam<Target> {
 protected:
  void SetUp() override {
    if (!is_supported(*GetParam().set)) GTEST_SKIP() << "this CPU lacks " << GetParam().name;
  }

  const MlKemProbe& probe_ = *GetParam().probe;
  std::mt19937_64 random_{13};
};

INSTANTIATE_TEST_SUITE_P(Kernels, MlKemInternals, testing::ValuesIn(kTargets),
                         [](const auto& target) { return target.param.name; });

Coefficients narrow(const Polynomial& f) {
  Coefficients narrowed;
  std::ranges::copy(f, narrowed.begin());
  return narrowed;
}

Polynomial residues(const auto& f, int factor = 1) {
  return tabulate([&](int i) { return modulo_q(f[i] * factor); });
}

int largest(const Coefficients& f) {
  return std::max<int>(std::ranges::max(f), -std::ranges::min(f));
}

TEST_P(MlKemInternals, ReduceAndCompressEvery16BitValue) {
  for (int first = -32768; first < 32768; first += 256) {
    const Coefficients f = narrow(tabulate([&](int i) { return std::max(first + i, -32767); }));
    Coefficients out;
    probe_.reduce(out.data(), f.data());
    ASSERT_EQ(residues(out), residues(f));
    ASSERT_LE(largest(out), probe_.reduced_bound);
    probe_.canonical(out.data(), f.data());
    ASSERT_EQ(out, narrow(residues(f)));
    for (const int bits : {1, 4, 10}) {
      const Bytes guard(64, 0xa5);
      Bytes bytes = join({Bytes(32 * static_cast<size_t>(bits)), guard});
      probe_.compress(bytes.data(), f.data(), bits);
      ASSERT_EQ(bytes, join({compress(residues(f), bits), guard})) << first << ", " << bits;
    }
  }
}

TEST_P(MlKemInternals, DecompressEveryFieldInEveryLane) {
  for (const int bits : {1, 4, 10}) {
    for (int first = 0; first < 1 << bits; first++) {
      const Polynomial fields = tabulate([&](int i) { return (first + 37 * i) % (1 << bits); });
      Coefficients out;
      probe_.decompress(out.data(), encode(fields, bits).data(), bits);
      ASSERT_EQ(out, narrow(decompress(fields, bits))) << bits;
    }
  }
}

// Signs that follow bits of the index make the sums of some layers as large as they can be.
TEST_P(MlKemInternals, TransformsKeepTheirBoundsOnExtremeInputs) {
  for (unsigned pattern = 0; pattern < 1024; pattern++) {
    const Polynomial signs = tabulate([&](unsigned i) {
      return (pattern < 512 ? std::popcount((i + 256) & pattern) : random_()) % 2 == 0 ? 1 : -1;
    });
    const auto extreme = [&](int bound) {
      return tabulate([&](int i) { return signs[i] * bound; });
    };
    Coefficients out;
    probe_.forward(out.data(), narrow(extreme(probe_.input_bound)).data());
    ASSERT_EQ(residues(out), ntt(extreme(probe_.input_bound)));
    ASSERT_LE(largest(out), probe_.transformed_bound);
    probe_.backward(out.data(), narrow(extreme(probe_.product_bound)).data());
    ASSERT_EQ(residues(out), residues(inverse_ntt(extreme(probe_.product_bound)), 128));
    ASSERT_LE(largest(out), probe_.output_bound);
  }
}

// Decapsulation hides what a wrong ciphertext decrypts to.
TEST_P(MlKemInternals, DecryptAnyCiphertextUnderAnySecretVector) {
  for (int round = 0; round < 60; round++) {
    const auto draw = [&](size_t size, int kind) {
      return kind == 0 ? Bytes(size, 0xff) : seeded_bytes(random_, size);
    };
    const Bytes secret_vector = draw(1152, round % 3), ciphertext = draw(1088, round % 5);
    Bytes message(32);
    probe_.decrypt(message.data(), secret_vector.data(), ciphertext.data());
    ASSERT_EQ(message, decrypt(secret_vector, ciphertext));
  }
}

// `rejects(entry, i)` says whether candidate i of that entry's stream is q or more.
void expect_right_matrix(const MlKemProbe& probe, std::mt19937_64& random, auto rejects) {
  std::array<Bytes, 9> streams;
  const uint8_t* pointers[9];
  for (int entry = 0; entry < 9; entry++) {
    // Twice what is needed, so that the last block is whole.
    for (int first = 0, accepted = 0; accepted < 512; first += 256) {
      const Polynomial part = tabulate([&](int i) {
        const int distance = static_cast<int>(random() % 2 * random() % 767);
        return rejects(entry, first + i) ? kQ + distance : kQ - 1 - 4 * distance;
      });
      accepted += static_cast<int>(std::ranges::count_if(part, [](int x) { return x < kQ; }));
      streams[entry] = join({streams[entry], encode(part, 12)});
    }
    pointers[entry] = streams[entry].data();
  }
  struct {
    int16_t matrix[3][3][256];
    Coefficients guard = {};
  } out;
  size_t blocks[9] = {};
  probe.sample(out.matrix, pointers, blocks);
  for (int entry = 0; entry < 9; entry++) {
    const Sampled expected = sample(streams[entry]);
    ASSERT_TRUE(std::ranges::equal(out.matrix[entry / 3][entry % 3], expected.f)) << entry;
    ASSERT_EQ(blocks[entry], expected.blocks);
  }
  ASSERT_EQ(out.guard, Coefficients{});
}

// Each stream in turn rejects from none to nine tenths of its candidates, and so takes from three
// blocks to over twenty.
TEST_P(MlKemInternals, OneLongStreamDisturbsNoOther) {
  for (int round = 0; round < 90 && !HasFailure(); round++) {
    expect_right_matrix(probe_, random_, [&](int entry, int) {
      return static_cast<int>(random_() % 10) < (entry == round % 9 ? round / 9 : 1);
    });
  }
}

// A block of 112 good candidates meets every amount of room.
TEST_P(MlKemInternals, AFullBlockNeverOverrunsItsEntry) {
  for (int rejected = 0; rejected < 112 && !HasFailure(); rejected++) {
    expect_right_matrix(probe_, random_, [&](int, int i) { return i < rejected; });
  }
}

TEST(MlKemKeyChecks, FindOneUnreducedCoefficientAnywhere) {
  const Bytes highest = encode(tabulate([](int) { return kQ - 1; }), 12);
  EXPECT_TRUE(mlkem768_is_reduced(join({highest, highest, highest}).data()));
  for (int place = 0; place < 768; place++) {
    Bytes parts[] = {highest, highest, highest};
    parts[place / 256] = encode(tabulate([&](int i) { return i == place % 256 ? kQ : 0; }), 12);
    ASSERT_FALSE(mlkem768_is_reduced(join({parts[0], parts[1], parts[2]}).data())) << place;
  }
}

TEST(MlKemKeyChecks, ExpansionGivesTheMatrixAndChecksTheWholeHash) {
  const MlKem768ExpandedKey& made = MlKem768Keygen::kAnswers[0].key;
  MlKem768ExpandedKey key = {made.private_key, {}};
  EXPECT_TRUE(mlkem768_expand_var(key));
  EXPECT_EQ(std::memcmp(&key, &made, sizeof key), 0);
  for (const std::span<uint8_t> field : {std::span<uint8_t>(key.private_key.public_key),
                                         std::span<uint8_t>(key.private_key.public_key_hash)}) {
    for (uint8_t& byte : field) {
      byte ^= 0x80;
      ASSERT_FALSE(mlkem768_expand_var(key));
      byte ^= 0x80;
    }
  }
}

}  // namespace
}  // namespace limbslice::test
