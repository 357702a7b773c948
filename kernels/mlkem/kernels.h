// The kernels of ML-KEM-768 (FIPS 203, section 6), for any instruction set.
//
// Keccak takes most of the time, so each kernel runs its independent hashes side by side.
#pragma once

#include "kernels/mlkem/mlkem768.h"
#include "kernels/mlkem/pke.h"
#include "kernels/runtime/declassify.h"
#include "kernels/runtime/make_kernel.h"

namespace limbslice::mlkem {
namespace {

// G of section 4.1, which gives two values of 32 bytes.
struct HashG : ShortHashes<1> {
  LIMBSLICE_INLINE HashG(const uint8_t head[32], std::span<const uint8_t> tail) {
    absorb_short(states[0], kSha3With512Bits, head, tail);
  }
  const uint8_t* first() { return states[0].bytes(); }
  const uint8_t* second() { return states[0].bytes() + 32; }
};

// H of section 4.1.
struct PublicKeyHash : LongHash<kSha3With256Bits> {
  explicit PublicKeyHash(const uint8_t* key)
      : LongHash(key, {key + kHeadSize, key + kMlKem768PublicKeySize}) {}
};

// Algorithms 13 and 16.
template <class Isa>
struct Keygen {
  using Op = MlKem768Keygen;
  using Keccak = typename Isa::Keccak;
  static constexpr int kRequests = 1;

  void run(Requests<Op::Request> requests) {
    for (size_t i = 0; i < requests.count; i++) serve(requests[i]);
  }

  static void serve(Op::Request& request) {
    MlKem768PrivateKey& key = request.key.private_key;
    const uint8_t rank = kRank;
    HashG seeds(request.seed, {&rank, 1});  // rho, sigma
    complete<Keccak>(seeds);
    uint8_t* rho = key.public_key + kMlKem768VectorSize;
    std::memcpy(rho, seeds.first(), 32);
    declassify(rho, 32);

    typename Pke<Isa>::KeyNoise noise(seeds.second());
    sample(request.key.matrix, rho, noise);
    Pke<Isa>::generate(key.public_key, key.secret_vector, request.key.matrix, noise);

    PublicKeyHash hash(key.public_key);
    complete<Keccak>(hash);
    std::memcpy(key.public_key_hash, hash.output(), 32);
    std::memcpy(key.rejection_seed, request.seed + 32, 32);
    request.status = LIMBSLICE_OK;
  }

  // Not inlined, so that the sampler's stack is free for the arithmetic.
  static LIMBSLICE_NOINLINE void sample(Matrix& matrix, const uint8_t* rho, HashTask auto& noise) {
    MatrixSampler<Isa> sampler(matrix, rho);
    complete<Keccak>(noise, sampler);
    complete<Keccak>(sampler);
  }
};

// Algorithm 17. The matrix is sampled beside the chain of H, G and the noise.
template <class Isa>
struct Encaps {
  using Op = MlKem768Encaps;
  using Keccak = typename Isa::Keccak;
  using Noise = typename Pke<Isa>::EncryptionNoise;
  static constexpr int kRequests = 1;

  alignas(64) Matrix matrix;

  void run(Requests<Op::Request> requests) {
    for (size_t i = 0; i < requests.count; i++) serve(requests[i]);
  }

  void serve(Op::Request& request) {
    if (!is_reduced<Isa>(request.public_key)) {
      std::memset(request.ciphertext, 0, sizeof request.ciphertext);
      std::memset(request.shared_secret, 0, sizeof request.shared_secret);
      request.status = LIMBSLICE_BAD_KEY;
      return;
    }
    Noise noise = hash_and_sample(request);
    Pke<Isa>::encrypt(request.ciphertext, request.public_key, matrix, request.randomness, noise);
    request.status = LIMBSLICE_OK;
  }

  LIMBSLICE_NOINLINE Noise hash_and_sample(Op::Request& request) {
    MatrixSampler<Isa> sampler(matrix, request.public_key + kMlKem768VectorSize);
    PublicKeyHash hash(request.public_key);
    complete<Keccak>(hash, sampler);
    HashG seeds(request.randomness, {hash.output(), 32});  // K, r
    complete<Keccak>(seeds, sampler);
    std::memcpy(request.shared_secret, seeds.first(), kMlKem768SecretSize);
    Noise noise(seeds.second());
    complete<Keccak>(noise, sampler);
    complete<Keccak>(sampler);
    return noise;
  }
};

// Algorithm 18. J runs beside G and the noise.
template <class Isa>
struct Decaps {
  using Op = MlKem768Decaps;
  using Keccak = typename Isa::Keccak;
  static constexpr int kRequests = 1;

  uint8_t expected[kMlKem768CiphertextSize];

  void run(Requests<Op::Request> requests) {
    for (size_t i = 0; i < requests.count; i++) serve(requests[i]);
  }

  void serve(Op::Request& request) {
    const MlKem768PrivateKey& key = request.key.private_key;
    uint8_t message[32];
    Pke<Isa>::decrypt(message, key.secret_vector, request.ciphertext);

    LongHash<kShake256> rejection(key.rejection_seed, request.ciphertext);
    HashG seeds(message, key.public_key_hash);  // K, r
    complete<Keccak>(seeds, rejection);
    typename Pke<Isa>::EncryptionNoise noise(seeds.second());
    complete<Keccak>(noise, rejection);
    complete<Keccak>(rejection);
    Pke<Isa>::encrypt(expected, key.public_key, request.key.matrix, message, noise);

    uint64_t difference = 0;
    for (size_t i = 0; i < sizeof expected; i += 8) {
      difference |= word_at(expected + i) ^ word_at(request.ciphertext + i);
    }
    const uint64_t accept = mask_if_zero(difference);
    for (size_t i = 0; i < kMlKem768SecretSize; i += 8) {
      const uint64_t word =
          (word_at(seeds.first() + i) & accept) | (word_at(rejection.output() + i) & ~accept);
      std::memcpy(request.shared_secret + i, &word, 8);
    }
    request.status = LIMBSLICE_OK;
  }

  static LIMBSLICE_INLINE uint64_t word_at(const uint8_t* bytes) {
    uint64_t word;
    std::memcpy(&word, bytes, 8);
    return word;
  }
};

// ML-KEM has no `mulx` kernel, so costs are relative to 100 for `portable`.
template <class Isa>
consteval auto kernels(const InstructionSet& set, uint32_t cost) {
  return make_kernels<Keygen<Isa>, Encaps<Isa>, Decaps<Isa>>(set, cost);
}

}  // namespace
}  // namespace limbslice::mlkem
