// ECDSA on P-256 (FIPS 186-5).
#pragma once

#include "kernels/operation.h"

namespace limbslice {

// Fails with LIMBSLICE_BAD_SCALAR for a key outside [1, n - 1]. Otherwise a nonce outside that
// range, r = 0 or s = 0 gives LIMBSLICE_BAD_NONCE.
struct P256Sign {
  using Request = limbslice_p256_sign_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {
      "p256-sign", LIMBSLICE_MEMBERS(Request, private_key, nonce),
      LIMBSLICE_MEMBER(Request, signature), kAnswers, /*lone_microseconds=*/5};
};

// Fails with LIMBSLICE_BAD_POINT for a key off the curve. A wrong signature gives
// LIMBSLICE_BAD_SIGNATURE, or LIMBSLICE_INFINITY if its point is infinity: stock calls that an
// error.
struct P256Verify {
  using Request = limbslice_p256_verify_request;
  static const Request kAnswers[kKnownAnswerCount];  // the second signature is invalid
  static constexpr OperationInfo kInfo = {"p256-verify", kNoSecrets, kNoOutputs, kAnswers};
};

}  // namespace limbslice
