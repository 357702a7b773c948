// Finished requests from the big-integer model in scripts/generate_tables.py.
#pragma once

#include "kernels/backend.h"

namespace limbslice {

// An odd number, so that lanes which are swapped or repeated show up.
inline constexpr size_t kKnownAnswerCount = 3;

// The second signature of each kind is invalid.
extern const limbslice_x25519_keygen_request kX25519KeygenAnswers[kKnownAnswerCount];
extern const limbslice_x25519_derive_request kX25519DeriveAnswers[kKnownAnswerCount];
extern const Ed25519BaseRequest kEd25519BaseAnswers[kKnownAnswerCount];
extern const Ed25519VerifyRequest kEd25519VerifyAnswers[kKnownAnswerCount];
extern const limbslice_sm2_keygen_request kSm2KeygenAnswers[kKnownAnswerCount];
extern const limbslice_sm2_derive_request kSm2DeriveAnswers[kKnownAnswerCount];
extern const limbslice_sm2_ecdh_request kSm2EcdhAnswers[kKnownAnswerCount];
extern const limbslice_sm2_verify_request kSm2VerifyAnswers[kKnownAnswerCount];

}  // namespace limbslice
