// Fresh secrets with their public points, made in batches and handed out once.
#pragma once

#include <cstdint>

#include "limbslice/batch.h"
#include "provider/core/provider.h"
#include "provider/curve25519/ed25519_steps.h"

namespace limbslice {

struct Ed25519KeyPair {
  uint8_t seed[32];
  Ed25519SigningKey signing;
};

// Each counts one request, never pauses, and raises an error when it fails. They work with
// key_pool off too. The caller wipes what it takes.

// The private key is clamped.
bool take_x25519_key(Provider& provider, limbslice_x25519_keygen_request& key);
bool take_ed25519_key(Provider& provider, Ed25519KeyPair& key);
// The private key lies in [1, n - 2].
bool take_sm2_key(Provider& provider, limbslice_sm2_keygen_request& key);
// Ready for sm2_finish_signature, and counted under sm2-sign.
bool take_sm2_nonce(Provider& provider, limbslice_sm2_keygen_request& nonce);

// Whether this system can keep a pool out of child processes and core dumps.
bool can_pool_keys();

struct KeyPools;
// Wipes and frees a thread's pools. Takes null.
void destroy_key_pools(KeyPools* pools);

}  // namespace limbslice
