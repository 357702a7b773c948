// The operations of Ed25519 (RFC 8032), and the arithmetic modulo the order L around them.
#pragma once

#include "kernels/operation.h"

namespace limbslice {

// point = [scalar]B, encoded. The scalar is little-endian and below 2^255.
struct Ed25519BaseRequest {
  uint8_t scalar[32];
  uint8_t point[32];
  limbslice_status status;
};

// Holds when [s]B - [challenge]A encodes to R. The challenge comes from ed25519_reduce.
struct Ed25519VerifyRequest {
  uint8_t public_key[32];
  uint8_t signature[64];
  uint8_t challenge[32];
  limbslice_status status;
};

struct Ed25519Keygen {
  using Request = Ed25519BaseRequest;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"ed25519-keygen", LIMBSLICE_MEMBER(Request, scalar),
                                          LIMBSLICE_MEMBER(Request, point), kAnswers};
};

// Multiplies the base point by the nonce. ed25519_finish_signature does the rest.
struct Ed25519Sign {
  using Request = Ed25519BaseRequest;
  static constexpr OperationInfo kInfo = {"ed25519-sign", LIMBSLICE_MEMBER(Request, scalar),
                                          LIMBSLICE_MEMBER(Request, point), Ed25519Keygen::kAnswers,
                                          /*lone_microseconds=*/5};
};

struct Ed25519Verify {
  using Request = Ed25519VerifyRequest;
  static const Request kAnswers[kKnownAnswerCount];  // the second signature is invalid
  static constexpr OperationInfo kInfo = {"ed25519-verify", kNoSecrets, kNoOutputs, kAnswers};
};

// These two are constant-time, and wipe their stack.

// scalar = wide mod L.
void ed25519_reduce(uint8_t scalar[32], const uint8_t wide[64]);
// s = (nonce + challenge * secret) mod L, for any 256-bit inputs.
void ed25519_finish_signature(uint8_t s[32], const uint8_t nonce[32], const uint8_t challenge[32],
                              const uint8_t secret[32]);

}  // namespace limbslice
