// The curve work of SM2 public-key encryption (GB/T 32918.4).
//
// Both operations fail with LIMBSLICE_BAD_SCALAR for a scalar outside [1, n - 1], and otherwise
// with LIMBSLICE_BAD_POINT for a point that is not on the curve. The cofactor is 1, so that is the
// standard's whole check. The shared point is secret: the caller wipes the request.
#pragma once

#include "kernels/sm2/keys.h"

namespace limbslice {

struct Sm2Encrypt {
  struct Request {
    uint8_t nonce[32];         // k, big-endian
    uint8_t public_key[64];    // P, as x then y
    uint8_t c1[64];            // [k]G
    uint8_t shared_point[64];  // [k]P, the standard's (x2, y2)
    limbslice_status status;
  };
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"sm2-encrypt", LIMBSLICE_MEMBER(Request, nonce),
                                          LIMBSLICE_MEMBERS(Request, c1, shared_point), kAnswers};
};

// [d]C1, with C1 as the request's peer_public_key.
struct Sm2Decrypt {
  using Request = limbslice_sm2_ecdh_request;
  static constexpr OperationInfo kInfo = {"sm2-decrypt", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, shared_point),
                                          Sm2Ecdh::kAnswers};
};

}  // namespace limbslice
