#include "provider/ec/nonce.h"

#include <openssl/rand.h>

#include "provider/base/errors.h"

namespace limbslice {

bool derive_nonce(const Provider& provider, const EcCurve& curve,
                  std::span<const uint8_t, kEcScalarSize> key,
                  std::span<const uint8_t, kEcScalarSize> digest,
                  std::span<uint8_t, kEcScalarSize> nonce) {
  Wiped<std::array<uint8_t, kNonceRandomSize>> random;
  if (RAND_priv_bytes_ex(provider.library, random.data(), random.size(), 0) <= 0) {
    return raise_error(provider, Reason::random_failed);
  }
  hedge_nonce(curve.reduce, key, random, digest, nonce);
  return true;
}

}  // namespace limbslice
