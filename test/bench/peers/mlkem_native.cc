// mlkem-native as the crate carries it: its own arithmetic, on AWS-LC's Keccak. It keeps no
// expanded key, so each decapsulation checks the key and samples the matrix again.
#include "crypto/fipsmodule/ml_kem/ml_kem.h"
#include "test/bench/peers/peer.h"

PEER_NAME("mlkem-native")

PEER_FUNCTION(mlkem768_keygen) {
  uint8_t public_key[MLKEM768_PUBLIC_KEY_BYTES], private_key[MLKEM768_SECRET_KEY_BYTES];
  size_t public_size = sizeof public_key, private_size = sizeof private_key;
  ml_kem_768_keypair_deterministic(public_key, &public_size, private_key, &private_size,
                                   sample.kem_seed);
  summarise_kem_key(sample.output, private_key);
}

PEER_FUNCTION(mlkem768_encaps) {
  uint8_t ciphertext[MLKEM768_CIPHERTEXT_BYTES], secret[MLKEM768_SHARED_SECRET_LEN];
  size_t ciphertext_size = sizeof ciphertext, secret_size = sizeof secret;
  ml_kem_768_encapsulate_deterministic(ciphertext, &ciphertext_size, secret, &secret_size,
                                       sample.kem_private_key + kKemPublicKeyOffset, sample.nonce);
  summarise_encapsulation(sample.output, ciphertext, secret);
}

PEER_FUNCTION(mlkem768_decaps) {
  size_t size = MLKEM768_SHARED_SECRET_LEN;
  ml_kem_768_decapsulate(sample.output, &size, sample.ciphertext, sample.kem_private_key);
}
