// The operations of X25519 (RFC 7748).
#pragma once

#include "kernels/operation.h"

namespace limbslice {

struct X25519Keygen {
  using Request = limbslice_x25519_keygen_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"x25519-keygen", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, public_key), kAnswers};
};

struct X25519Derive {
  using Request = limbslice_x25519_derive_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"x25519-derive", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, shared_secret), kAnswers};
};

}  // namespace limbslice
