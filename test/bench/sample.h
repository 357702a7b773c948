/* One request in a form that every contender can read. Plain C, because Go includes it too. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* As long as what a TLS 1.3 server signs. */
enum { kMessageSize = 130 };

/* Curve25519 keys fill the first 32 bytes of a field. */
typedef struct Sample {
  uint8_t private_key[32];
  uint8_t public_key[64];
  uint8_t peer_public_key[64];
  uint8_t ephemeral_private_key[32];
  uint8_t ephemeral_public_key[64];
  uint8_t peer_ephemeral_public_key[64];
  uint8_t message[kMessageSize];
  uint8_t digest[32];    /* SM3(Z || message), on any curve */
  uint8_t nonce[32];     /* or the m of ML-KEM */
  uint8_t signature[64]; /* to verify */
  uint8_t expected[64];
  uint8_t output[64];     /* zero before a run; a verdict is its first byte */
  uint8_t randomness[32]; /* from which the batch API derives a signature's `nonce` */
  uint8_t kem_seed[64];
  uint8_t kem_private_key[2400];
  uint8_t ciphertext[1088]; /* to decapsulate */
} Sample;

enum { kAccepted = 1, kRefused = 2 };

/* Where the public key and its hash lie in an ML-KEM-768 private key. */
enum { kKemPublicKeyOffset = 1152, kKemHashOffset = 2336 };

/* ML-KEM's results are too long for `output`, which takes these parts of them. */
static inline void summarise_kem_key(uint8_t output[64], const uint8_t private_key[2400]) {
  memcpy(output, private_key, 32);
  memcpy(output + 32, private_key + kKemHashOffset, 32);
}

static inline void summarise_encapsulation(uint8_t output[64], const uint8_t ciphertext[1088],
                                           const uint8_t secret[32]) {
  memcpy(output, secret, 32);
  memcpy(output + 32, ciphertext + 944, 32); /* the end of u, and the start of v */
}

/* A peer's module exports one of these for each operation that it has, as peer_x25519_keygen and
 * so on. A failed request leaves its output zero. */
typedef void PeerFunction(Sample* samples, size_t count);
