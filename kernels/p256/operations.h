// P-256: making keys, Diffie-Hellman, and ECDSA.
#pragma once

#include "kernels/operation.h"
#include "kernels/weierstrass/key_checks.h"

namespace limbslice {

struct P256Keygen {
  using Request = limbslice_p256_keygen_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"p256-keygen", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, public_key), kAnswers};
};

struct P256Ecdh {
  using Request = limbslice_p256_ecdh_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"p256-ecdh", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, shared_point), kAnswers};
};

struct P256Sign {
  using Request = limbslice_p256_sign_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {
      "p256-sign", LIMBSLICE_MEMBERS(Request, private_key, nonce),
      LIMBSLICE_MEMBER(Request, signature), kAnswers, /*lone_microseconds=*/5};
};

struct P256Verify {
  using Request = limbslice_p256_verify_request;
  static const Request kAnswers[kKnownAnswerCount];  // the second signature is invalid
  static constexpr OperationInfo kInfo = {"p256-verify", kNoSecrets, kNoOutputs, kAnswers};
};

extern const KeyChecks kP256KeyChecks;

}  // namespace limbslice
