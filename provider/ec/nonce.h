// The nonce of a signature.
#pragma once

#include <array>
#include <span>

#include "provider/base/memory.h"
#include "provider/ec/curve.h"
#include "provider/glue/sha512.h"

namespace limbslice {

// k = SHA-512(key || random || digest) mod n. Random bytes may repeat, as in two clones of a
// process, and one nonce for two digests would give the key away. Call it inside `wiping`.
inline void hedge_nonce(const KeyChecks& curve, const uint8_t* key, std::span<const uint8_t> random,
                        const uint8_t* digest, uint8_t* nonce) {
  Wiped<std::array<uint8_t, 64>> wide;
  sha512(wide.data(), {{key, curve.size}, random, {digest, curve.size}});
  curve.reduce(nonce, wide.data());
}

// The same, with bytes from the host's DRBG. It raises an error when it fails.
bool derive_nonce(const Provider& provider, const KeyChecks& curve, const uint8_t* key,
                  const uint8_t* digest, uint8_t* nonce);

}  // namespace limbslice
