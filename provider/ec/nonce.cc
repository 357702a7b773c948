#include "provider/ec/nonce.h"

#include <openssl/rand.h>

#include <array>

#include "provider/glue/sha512.h"

namespace limbslice {

bool derive_nonce(const Provider& provider, const EcCurve& curve,
                  std::span<const uint8_t, kEcScalarSize> key,
                  std::span<const uint8_t, kEcScalarSize> digest,
                  std::span<uint8_t, kEcScalarSize> nonce) {
  Wiped<std::array<uint8_t, 32>> random;
  if (RAND_priv_bytes_ex(provider.library, random.data(), random.size(), 0) <= 0) {
    return raise_error(provider, Reason::random_failed);
  }
  Wiped<std::array<uint8_t, 64>> wide;
  sha512(wide.data(), {key, random, digest});
  curve.reduce(nonce.data(), wide.data());
  return true;
}

}  // namespace limbslice
