// The nonce of a signature.
#pragma once

#include <array>
#include <span>

#include "provider/base/memory.h"
#include "provider/ec/curve.h"
#include "provider/glue/sha512.h"

namespace limbslice {

inline constexpr size_t kNonceRandomSize = 32;

// k = SHA-512(key || random || digest) mod n, where `reduce` is the curve's. Random bytes may
// repeat, as in two clones of a process, and one nonce for two digests would give the key away.
// Call it inside `wiping`.
inline void hedge_nonce(decltype(EcCurve::reduce) reduce,
                        std::span<const uint8_t, kEcScalarSize> key,
                        std::span<const uint8_t, kNonceRandomSize> random,
                        std::span<const uint8_t, kEcScalarSize> digest,
                        std::span<uint8_t, kEcScalarSize> nonce) {
  Wiped<std::array<uint8_t, 64>> wide;
  sha512(wide.data(), {key, random, digest});
  reduce(nonce.data(), wide.data());
}

// The same, with bytes from the host's DRBG. It raises an error when it fails.
bool derive_nonce(const Provider& provider, const EcCurve& curve,
                  std::span<const uint8_t, kEcScalarSize> key,
                  std::span<const uint8_t, kEcScalarSize> digest,
                  std::span<uint8_t, kEcScalarSize> nonce);

}  // namespace limbslice
