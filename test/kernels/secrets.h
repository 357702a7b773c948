// Sample requests with their secrets marked out, for the taint, wiping and timing checks.
#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "kernels/backend.h"
#include "kernels/dispatch/trial.h"

namespace limbslice::test {

// A request's secrets are its first bytes.
inline size_t secret_size(Operation operation) {
  if (operation == Operation::ed25519_verify || operation == Operation::sm2_verify) return 0;
  return operation == Operation::sm2_derive ? 64 : 32;
}

struct Requests {
  Operation operation;
  size_t count;
  size_t size = request_size(operation);
  std::vector<uint8_t> bytes = std::vector<uint8_t>(count * size);

  // The known answers, outputs included.
  static Requests answered(Operation operation, size_t count) {
    Requests requests{operation, count};
    for (size_t i = 0; i < count; i++) {
      std::memcpy(requests.at(i), known_answer(operation, i), requests.size);
    }
    return requests;
  }

  static Requests unanswered(Operation operation, size_t count) {
    Requests requests = answered(operation, count);
    for (size_t i = 0; i < count; i++) fail_request(operation, requests.at(i));
    return requests;
  }

  uint8_t* at(size_t i) { return &bytes[i * size]; }
};

// The steps outside the kernels that take a secret. Each reads 64 secret bytes and writes up to 68.
struct ScalarStep {
  const char* name;
  void (*run)(uint8_t* out, const uint8_t* secret);
};

inline constexpr ScalarStep kScalarSteps[] = {
    {"ed25519_reduce", ed25519_reduce},
    {"ed25519_finish_signature",
     [](uint8_t* out, const uint8_t* secret) {
       ed25519_finish_signature(out, secret, secret + 16, secret + 32);
     }},
    {"sm2_scalar_is_valid",
     [](uint8_t* out, const uint8_t* secret) { out[0] = sm2_scalar_is_valid(secret) ? 1 : 0; }},
    {"sm2_is_signing_key",
     [](uint8_t* out, const uint8_t* secret) { out[0] = sm2_is_signing_key(secret) ? 1 : 0; }},
    {"sm2_scalar_from_integer",
     [](uint8_t* out, const uint8_t* secret) {
       out[32] = sm2_scalar_from_integer(out, {secret, 40}, true) ? 1 : 0;
     }},
    {"sm2_reduce", sm2_reduce},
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
