// Sample requests and scalar functions, for the taint, wiping and timing checks.
#pragma once

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "kernels/kernel.h"
#include "kernels/operations.h"

namespace limbslice::test {

struct Requests {
  OperationId operation;
  size_t count;
  size_t size = info_of(operation).request_size;
  std::vector<uint8_t> bytes = std::vector<uint8_t>(count * size);

  // The known answers, outputs included, starting with the self-test's, which are quick.
  static Requests answered(OperationId operation, size_t count) {
    Requests requests{operation, count};
    for (size_t i = 0; i < count; i++) {
      std::memcpy(requests.at(i), info_of(operation).self_test_answer(i), requests.size);
    }
    return requests;
  }

  static Requests unanswered(OperationId operation, size_t count) {
    Requests requests = answered(operation, count);
    for (size_t i = 0; i < count; i++) info_of(operation).fail(requests.at(i));
    return requests;
  }

  uint8_t* at(size_t i) { return &bytes[i * size]; }

  std::span<uint8_t> secrets(size_t i) {
    return {at(i) + info_of(operation).secrets.offset, info_of(operation).secrets.size};
  }

  std::vector<void*> pointers() {
    std::vector<void*> all(count);
    for (size_t i = 0; i < count; i++) all[i] = at(i);
    return all;
  }
};

inline bool has_secrets(const Kernel& kernel) {
  return info_of(kernel.operation).secrets.size != 0;
}

// The functions outside the kernels that take a secret. Each reads 64 secret bytes and writes up
// to 68.
struct ScalarFunction {
  const char* name;
  void (*run)(uint8_t* out, const uint8_t* secret);
};

template <const KeyChecks& kCurve>
void scalar_is_valid_on(uint8_t* out, const uint8_t* secret) {
  out[0] = kCurve.scalar_is_valid(secret) ? 1 : 0;
}

template <const KeyChecks& kCurve>
void scalar_from_integer_on(uint8_t* out, const uint8_t* secret) {
  out[kCurve.size] = kCurve.scalar_from_integer(out, {secret, kCurve.size + 8}, true) ? 1 : 0;
}

template <const KeyChecks& kCurve>
void reduce_on(uint8_t* out, const uint8_t* secret) {
  kCurve.reduce(out, secret);
}

inline constexpr ScalarFunction kScalarFunctions[] = {
    {"ed25519_reduce", ed25519_reduce},
    {"ed25519_finish_signature",
     [](uint8_t* out, const uint8_t* secret) {
       ed25519_finish_signature(out, secret, secret + 16, secret + 32);
     }},
    {"mlkem768_is_reduced",
     [](uint8_t* out, const uint8_t* secret) {
       static uint8_t vector[kMlKem768VectorSize];
       for (size_t i = 0; i < sizeof vector; i += 64) std::copy_n(secret, 64, vector + i);
       out[0] = mlkem768_is_reduced(vector) ? 1 : 0;
     }},
    {"p256_scalar_is_valid", scalar_is_valid_on<kP256KeyChecks>},
    {"p256_scalar_from_integer", scalar_from_integer_on<kP256KeyChecks>},
    {"p256_reduce", reduce_on<kP256KeyChecks>},
    {"p384_scalar_is_valid", scalar_is_valid_on<kP384KeyChecks>},
    {"p384_scalar_from_integer", scalar_from_integer_on<kP384KeyChecks>},
    {"p384_reduce", reduce_on<kP384KeyChecks>},
    {"sm2_scalar_is_valid", scalar_is_valid_on<kSm2KeyChecks>},
    {"sm2_scalar_from_integer", scalar_from_integer_on<kSm2KeyChecks>},
    {"sm2_reduce", reduce_on<kSm2KeyChecks>},
    {"sm2_is_signing_key",
     [](uint8_t* out, const uint8_t* secret) { out[0] = sm2_is_signing_key(secret) ? 1 : 0; }},
    {"sm2_prepare_signing_keys",
     [](uint8_t* out, const uint8_t* secret) {
       std::copy_n(secret, 64, out);
       sm2_prepare_signing_keys(reinterpret_cast<Sm2SigningKey*>(out), 2);
     }},
    {"sm2_finish_signature",
     [](uint8_t* out, const uint8_t* secret) {
       static limbslice_sm2_keygen_request nonce;
       std::copy_n(secret, 32, nonce.private_key);
       std::copy_n(secret, 64, nonce.public_key);
       out[64] = sm2_finish_signature(out, *reinterpret_cast<const Sm2SigningKey*>(secret + 32),
                                      secret, nonce);
     }},
};

}  // namespace limbslice::test
