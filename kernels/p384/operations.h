// P-384: making keys, Diffie-Hellman, and ECDSA.
#pragma once

#include "kernels/operation.h"
#include "kernels/weierstrass/key_checks.h"

namespace limbslice {

struct P384Keygen {
  using Request = limbslice_p384_keygen_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"p384-keygen", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, public_key), kAnswers};
};

struct P384Ecdh {
  using Request = limbslice_p384_ecdh_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"p384-ecdh", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, shared_point), kAnswers,
                                          /*lone_microseconds=*/80};
};

struct P384Sign {
  using Request = limbslice_p384_sign_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {
      "p384-sign", LIMBSLICE_MEMBERS(Request, private_key, nonce),
      LIMBSLICE_MEMBER(Request, signature), kAnswers, /*lone_microseconds=*/12};
};

struct P384Verify {
  using Request = limbslice_p384_verify_request;
  static const Request kAnswers[kKnownAnswerCount];  // the second signature is invalid
  static constexpr OperationInfo kInfo = {"p384-verify", kNoSecrets, kNoOutputs, kAnswers,
                                          /*lone_microseconds=*/80};
};

extern const KeyChecks kP384KeyChecks;

}  // namespace limbslice
