// SM2 keys: making them, checking them, and plain Diffie-Hellman.
#pragma once

#include "kernels/operation.h"
#include "kernels/weierstrass/key_checks.h"

namespace limbslice {

struct Sm2Keygen {
  using Request = limbslice_sm2_keygen_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"sm2-keygen", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, public_key), kAnswers};
};

struct Sm2Ecdh {
  using Request = limbslice_sm2_ecdh_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"sm2-ecdh", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, shared_point), kAnswers};
};

extern const KeyChecks kSm2KeyChecks;

// Whether 1 <= scalar <= n - 2. The standard leaves out n - 1, for which 1 + d has no inverse. It
// is constant-time, and wipes its stack.
bool sm2_is_signing_key(const uint8_t scalar[32]);

}  // namespace limbslice
