// The two requests of X25519, which the hybrid key exchange makes too. Call them inside `wiping`.
// They raise an error when they fail.
#pragma once

#include <cstring>

#include "provider/base/errors.h"
#include "provider/curve25519/ed25519_hashing.h"
#include "provider/requests/key_pool.h"
#include "provider/requests/submit.h"

namespace limbslice {

using X25519Pair = limbslice_x25519_keygen_request;

// The default provider makes one key in the time of nearly three vectors.
inline constexpr size_t k25519VectorsAtOnce = 2;

inline bool begin_x25519_pair(X25519Pair& pair, const uint8_t* random) {
  std::memcpy(pair.private_key, random, sizeof pair.private_key);
  clamp25519(pair.private_key);
  return true;
}

inline bool take_x25519_pair(Provider& provider, X25519Pair& pair) {
  return take_key(provider,
                  kRecipeFor<X25519Keygen, X25519Pair, begin_x25519_pair, k25519VectorsAtOnce>,
                  &pair);
}

// It may pause: see `submit`.
template <std::derived_from<limbslice_x25519_derive_request> Work>
bool derive_x25519(Provider& provider, Work& work) {
  const limbslice_status status = submit<X25519Derive>(provider, work);
  if (status != LIMBSLICE_LOW_ORDER_POINT) return check_status(provider, status);
  return raise_error(provider, stock_reason(PROV_R_FAILED_DURING_DERIVATION),
                     "peer key is a point of low order");
}

}  // namespace limbslice
