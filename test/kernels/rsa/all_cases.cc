#include "test/kernels/cases.h"
#include "test/kernels/number.h"

namespace limbslice::test {
namespace {

struct RsaKey {
  Number p, q;
  uint32_t e = 65537;
  Number n = p * q, dp = Number(e).inverse(p - 1), dq = Number(e).inverse(q - 1);
  Number q_inverse = q.inverse(p);
};

// The known answers' primes in both orders, and primes with long runs of ones and zeros.
template <size_t kBits>
std::vector<RsaKey> rsa_keys() {
  constexpr int kHalf = kBits / 2;
  // To the nearest primes that are 2 modulo 3, so that e may be 3.
  constexpr int kAllOffsets[3][3] = {{179, 1925, 761}, {7769, 2867, 293}, {2543, 365, 107}};
  const auto [to_ones, to_zeros, to_runs] = kAllOffsets[kBits / 1024 - 2];
  const Number ones = (Number(1) << kHalf) - to_ones;
  const Number zeros = (Number(1) << (kHalf - 1)) + (Number(1) << (kHalf / 2)) + to_zeros;
  const Number runs = (Number(1) << kHalf) - (Number(1) << (kHalf / 2)) + to_runs;
  const auto& answer = RsaSign<kBits>::kAnswers[0];
  const Number p = Number::little_endian(answer.p), q = Number::little_endian(answer.q);
  // In the third, q is nearly 2 p, and n is just above a power of two. The last n is just below
  // one.
  return {{p, q}, {q, p, 0xffff'fffb}, {zeros, ones, 3}, {ones, zeros}, {runs, ones, 3}};
}

Bytes word_bytes(uint32_t word) { return Number(word).little_endian(4); }

// Moduli and exponents that are out of range, for a right modulus n.
std::vector<std::pair<Number, uint32_t>> bad_public_keys(const Number& n) {
  const Number odd_half = ((n >> 2) << 1) + 1;
  return {{n - 1, 65537}, {odd_half, 65537}, {0, 65537}, {n, 0}, {n, 1}, {n, 65536}};
}

template <size_t kBits>
Cases rsa_sign_cases() {
  constexpr size_t kSize = kBits / 8, kHalf = kSize / 2;
  std::mt19937_64 random(kBits);
  Cases cases;
  const auto add = [&](const RsaKey& key, const Number& input, const Number& output,
                       limbslice_status status, Bytes blinding = {}, uint32_t skipped = 0) {
    if (blinding.empty()) blinding = seeded_bytes(random, kSize);
    cases.add({key.p.little_endian(kHalf), key.q.little_endian(kHalf), key.dp.little_endian(kHalf),
               key.dq.little_endian(kHalf), key.q_inverse.little_endian(kHalf), blinding,
               key.n.little_endian(kSize), word_bytes(key.e), word_bytes(skipped),
               input.big_endian(kSize), output.big_endian(kSize)},
              status);
  };
  // The public operation is a permutation, so the signature can come first.
  const auto add_good = [&](const RsaKey& key, const Number& signature, Bytes blinding = {}) {
    add(key, signature.power(key.e, key.n), signature, LIMBSLICE_OK, std::move(blinding));
  };
  const auto any = [&](const RsaKey& key) { return Number::random(random, kSize) % key.n; };

  const std::vector<RsaKey> keys = rsa_keys<kBits>();
  for (const RsaKey& key : keys) add_good(key, any(key));
  for (const RsaKey& key : {keys[0], keys[2]}) {
    for (const Number& s : {Number(0), Number(1), key.n - 1, key.p * 3, key.n - key.q}) {
      add_good(key, s);
    }
    // The ends of s_p - s_q.
    add_good(key, (key.q - 1) * key.p * key.p.inverse(key.q) % key.n);
    add_good(key, (key.p - 1) * key.q * key.q_inverse % key.n);
  }
  add_good(keys[3], any(keys[3]), Bytes(kSize, 0xff));

  // Each wrong value stands for a fault, too: most leave a signature that is right modulo one
  // prime.
  const RsaKey& key = keys[0];
  const Number x = Number::big_endian(seeded_bytes(random, kSize - 1));
  for (Number RsaKey::* part : {&RsaKey::p, &RsaKey::dp, &RsaKey::dq, &RsaKey::q_inverse}) {
    RsaKey wrong = key;
    wrong.*part = wrong.*part - 2;
    add(wrong, x, 0, LIMBSLICE_BAD_SIGNATURE);
  }
  for (const Number& part : {Number(0), (Number(1) << kBits / 2) - 1}) {
    add({part, part, key.e, key.n, part, part, part}, x, 0, LIMBSLICE_BAD_SIGNATURE);
  }
  // The blinding takes part: zero cannot be divided out again.
  add(key, x, 0, LIMBSLICE_BAD_SIGNATURE, Bytes(kSize, 0));
  // The check takes the request's modulus, and not the product of the primes.
  add({keys[2].p, keys[2].q, 3, keys[2].n - 2}, x, 0, LIMBSLICE_BAD_SIGNATURE);
  // A wrong key's result can be right modulo the request's n and yet not below it: here it is n
  // + 2.
  const Bytes no_blinding = ((Number(1) << kBits / 2) + 1).little_endian(kSize);
  Number d = 0xffff, s;
  while (s % 2 == 0 || s >> (kBits - 1) == 0) s = Number(8).power(d = d - 2, key.n);
  add({key.p, key.q, 3, s - 2, d, d, key.q_inverse}, 8, 0, LIMBSLICE_BAD_SIGNATURE, no_blinding);

  for (const Number& input : {key.n, (Number(1) << kBits) - 1}) {
    add(key, input, 0, LIMBSLICE_BAD_ARGUMENT);
  }
  for (const auto& [n, e] : bad_public_keys(key.n)) {
    add({key.p, key.q, e, n, key.dp, key.dq, key.q_inverse}, 0, 0, LIMBSLICE_BAD_ARGUMENT);
  }
  add(key, x, 0, LIMBSLICE_BAD_ARGUMENT, {}, kHalf);
  return cases;
}

template <size_t kBits>
Cases rsa_verify_cases() {
  constexpr size_t kSize = kBits / 8;
  std::mt19937_64 random(kBits + 1);
  Cases cases;
  const auto add = [&](const Number& n, uint32_t e, const Number& x, bool is_good = true) {
    cases.add({n.little_endian(kSize), word_bytes(e), x.big_endian(kSize),
               (is_good ? x.power(e, n) : 0).big_endian(kSize)},
              is_good ? LIMBSLICE_OK : LIMBSLICE_BAD_ARGUMENT);
  };
  const Number half = Number(1) << (kBits - 1);
  std::vector<Number> moduli = {half + 1, half + half - 1};
  for (int i = 0; i < 6; i++)
    moduli.push_back(half + (Number::random(random, kSize) >> 2 << 1) + 1);
  for (const Number& n : moduli) {
    for (const Number& x : {Number(0), Number(1), n - 1, n >> 1}) add(n, 3, x);
    for (const uint32_t e : {3U, 65537U, ~0U}) add(n, e, Number::random(random, kSize) % n);
  }
  const Number n = moduli.back();
  for (const Number& x : {n, n + 1, half + half - 1}) add(n, 65537, x, false);
  for (const auto& [bad_n, e] : bad_public_keys(n)) add(bad_n, e, 0, false);
  return cases;
}

}  // namespace

template <>
Cases cases_of(RsaSign<2048> /*tag*/) {
  return rsa_sign_cases<2048>();
}
template <>
Cases cases_of(RsaSign<3072> /*tag*/) {
  return rsa_sign_cases<3072>();
}
template <>
Cases cases_of(RsaSign<4096> /*tag*/) {
  return rsa_sign_cases<4096>();
}
template <>
Cases cases_of(RsaVerify<2048> /*tag*/) {
  return rsa_verify_cases<2048>();
}
template <>
Cases cases_of(RsaVerify<3072> /*tag*/) {
  return rsa_verify_cases<3072>();
}
template <>
Cases cases_of(RsaVerify<4096> /*tag*/) {
  return rsa_verify_cases<4096>();
}

}  // namespace limbslice::test
