// The operations of SM2 signatures (GB/T 32918.2), and the arithmetic modulo the group order n.
#pragma once

#include "kernels/sm2/keys.h"

namespace limbslice {

// Multiplies the base point by the nonce. sm2_finish_signature does the rest.
struct Sm2Sign {
  using Request = limbslice_sm2_keygen_request;
  static constexpr OperationInfo kInfo = {"sm2-sign", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, public_key),
                                          Sm2Keygen::kAnswers, /*lone_microseconds=*/5};
};

struct Sm2Verify {
  using Request = limbslice_sm2_verify_request;
  static const Request kAnswers[kKnownAnswerCount];  // the second signature is invalid
  static constexpr OperationInfo kInfo = {"sm2-verify", kNoSecrets, kNoOutputs, kAnswers};
};

// 1 / (1 + d) mod n, in an internal form. As secret as d; worth keeping with a key.
struct Sm2SigningKey {
  uint8_t bytes[32];
};

// These are constant-time, and wipe their stack.

// Replaces each private key d by its signing key, with one inversion for all; count <= kMaxRun.
// A d outside [1, n - 2] gives a key that sm2_finish_signature refuses.
void sm2_prepare_signing_keys(Sm2SigningKey* keys, size_t count);
// `nonce` has been through Sm2Sign. On LIMBSLICE_BAD_SCALAR (the key) or LIMBSLICE_BAD_NONCE (take
// another) the signature is zeroed.
limbslice_status sm2_finish_signature(uint8_t signature[64], const Sm2SigningKey& key,
                                      const uint8_t digest[32],
                                      const limbslice_sm2_keygen_request& nonce);

}  // namespace limbslice
