#include <openssl/base.h>
#include <openssl/curve25519.h>

#include "test/bench/peers/peer.h"

PEER_NAME("AWS-LC " AWSLC_VERSION_NUMBER_STRING)

PEER_FUNCTION(x25519_keygen) { X25519_public_from_private(sample.output, sample.private_key); }

PEER_FUNCTION(x25519_derive) { X25519(sample.output, sample.private_key, sample.peer_public_key); }

PEER_FUNCTION(ed25519_keygen) {
  uint8_t pair[64];
  ED25519_keypair_from_seed(sample.output, pair, sample.private_key);
}

PEER_FUNCTION(ed25519_sign) {
  ED25519_sign(sample.output, sample.message, kMessageSize, seed_and_public_key(sample).data());
}

PEER_FUNCTION(ed25519_verify) {
  const bool holds =
      ED25519_verify(sample.message, kMessageSize, sample.signature, sample.public_key);
  sample.output[0] = holds ? kAccepted : kRefused;
}
