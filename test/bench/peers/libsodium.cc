#include <sodium.h>

#include "test/bench/peers/peer.h"

// Until this call, libsodium runs its portable code.
static const bool started = sodium_init() >= 0;

PEER_NAME("libsodium " SODIUM_VERSION_STRING)

PEER_FUNCTION(x25519_keygen) { crypto_scalarmult_base(sample.output, sample.private_key); }

PEER_FUNCTION(x25519_derive) {
  if (crypto_scalarmult(sample.output, sample.private_key, sample.peer_public_key) != 0) {
    std::ranges::fill(sample.output, 0);
  }
}

PEER_FUNCTION(ed25519_keygen) {
  uint8_t pair[64];
  crypto_sign_seed_keypair(sample.output, pair, sample.private_key);
}

PEER_FUNCTION(ed25519_sign) {
  crypto_sign_detached(sample.output, nullptr, sample.message, kMessageSize,
                       seed_and_public_key(sample).data());
}

PEER_FUNCTION(ed25519_verify) {
  const int error = crypto_sign_verify_detached(sample.signature, sample.message, kMessageSize,
                                                sample.public_key);
  sample.output[0] = error ? kRefused : kAccepted;
}
