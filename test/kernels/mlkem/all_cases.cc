#include "test/kernels/cases.h"
#include "test/kernels/mlkem/reference.h"

namespace limbslice::test {
namespace {

using namespace fips203;

// For each entry of the matrix, a seed with which it alone needs a fourth block.
Bytes seed_with_long_entry(int entry) {
  constexpr int kNumbers[9] = {16, 29, 572, 211, 33, 364, 83, 259, 223};
  Bytes seed(64);
  seed[0] = kNumbers[entry] % 256;
  seed[1] = kNumbers[entry] / 256;
  for (int i = 0; i < 9; i++) {
    if (matrix_entry(rho_of_seed(seed), i / 3, i % 3).blocks != (i == entry ? 4 : 3)) {
      throw std::logic_error("this seed's streams have other lengths");
    }
  }
  return seed;
}

struct KeyPair {
  Bytes seed, private_key = generate(seed), public_key = public_key_of(private_key);
};

const std::vector<KeyPair>& keys() {
  static const std::vector<KeyPair> kKeys = [] {
    std::mt19937_64 random(10);
    std::vector<KeyPair> all = {{Bytes(64)}, {Bytes(64, 0xff)}};
    for (int entry = 0; entry < 9; entry++) all.push_back({seed_with_long_entry(entry)});
    while (all.size() < 17) all.push_back({seeded_bytes(random, 64)});
    return all;
  }();
  return kKeys;
}

Bytes key_of_coefficients(auto coefficient) {
  const auto part = [&](int n) {
    return encode(tabulate([&](int i) { return coefficient(256 * n + i); }), 12);
  };
  return join({part(0), part(1), part(2), Bytes(32, 7)});
}

}  // namespace

template <>
Cases cases_of(MlKem768Keygen /*tag*/) {
  Cases cases;
  for (const KeyPair& key : keys()) cases.add({key.seed, expand(key.private_key)});
  return cases;
}

template <>
Cases cases_of(MlKem768Encaps /*tag*/) {
  std::mt19937_64 random(11);
  Cases cases;
  const auto add = [&](const Bytes& public_key, const Bytes& m) {
    const auto [ciphertext, secret] = encapsulate(public_key, m);
    cases.add({public_key, m, ciphertext, secret});
  };
  for (const KeyPair& key : keys()) add(key.public_key, seeded_bytes(random, 32));
  add(key_of_coefficients([](int) { return 0; }), Bytes(32, 0xff));
  add(key_of_coefficients([](int) { return kQ - 1; }), Bytes(32));
  // A step of 13 reaches both ends, and every lane of every width.
  for (int place = 0; place < 768; place += 13) {
    const int unreduced = place % 3 == 1 ? 4095 : kQ;
    cases.add({key_of_coefficients([&](int i) { return i == place ? unreduced : kQ - 1; }),
               seeded_bytes(random, 32), Bytes(1088), Bytes(32)},
              LIMBSLICE_BAD_KEY);
  }
  return cases;
}

template <>
Cases cases_of(MlKem768Decaps /*tag*/) {
  std::mt19937_64 random(12);
  Cases cases;
  size_t word = 0;
  for (const KeyPair& key : keys()) {
    const Bytes expanded = expand(key.private_key);
    const auto [ciphertext, secret] = encapsulate(key.public_key, seeded_bytes(random, 32));
    const auto add_rejected = [&](const Bytes& wrong) {
      cases.add({expanded, wrong, rejection_secret(key.private_key, wrong)});
    };
    cases.add({expanded, ciphertext, secret});
    add_rejected(Bytes(1088, word == 0 ? 0xff : 0));
    // The lowest bit of a field leaves the message alone, so only the comparison can notice. The
    // 17 keys cover all 136 words between them.
    for (int i = 0; i < 8; i++, word++) {
      const size_t bit = word < 120 ? (64 * word + 9) / 10 * 10 : 64 * word + word % 16 * 4;
      Bytes wrong = ciphertext;
      wrong.at(bit / 8) ^= 1 << bit % 8;
      add_rejected(wrong);
    }
  }
  return cases;
}

}  // namespace limbslice::test
