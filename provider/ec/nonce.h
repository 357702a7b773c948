// The nonce of a signature.
#pragma once

#include <span>

#include "provider/ec/curve.h"

namespace limbslice {

// k = SHA-512(key || 32 random bytes || digest) mod n. Two clones of a process may draw the same
// random bytes, and one nonce for two digests would give the key away.
// Call it inside `wiping`. It raises an error when it fails.
bool derive_nonce(const Provider& provider, const EcCurve& curve,
                  std::span<const uint8_t, kEcScalarSize> key,
                  std::span<const uint8_t, kEcScalarSize> digest,
                  std::span<uint8_t, kEcScalarSize> nonce);

}  // namespace limbslice
