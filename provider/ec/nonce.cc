#include "provider/ec/nonce.h"

#include <openssl/rand.h>

#include "provider/base/errors.h"

namespace limbslice {

bool derive_nonce(const Provider& provider, const KeyChecks& curve, const uint8_t* key,
                  const uint8_t* digest, uint8_t* nonce) {
  Wiped<std::array<uint8_t, 32>> random;  // as many bits as the strongest DRBG has
  if (RAND_priv_bytes_ex(provider.library, random.data(), random.size(), 0) <= 0) {
    return raise_error(provider, Reason::random_failed);
  }
  hedge_nonce(curve, key, random, digest, nonce);
  return true;
}

}  // namespace limbslice
