/* One request in a form that every contender can read. Plain C, because Go includes it too. */
#pragma once

#include <stddef.h>
#include <stdint.h>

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
  uint8_t digest[32]; /* SM3(Z || message) */
  uint8_t nonce[32];
  uint8_t signature[64]; /* to verify */
  uint8_t expected[64];
  uint8_t output[64]; /* zero before a run; a verdict is its first byte */
} Sample;

enum { kAccepted = 1, kRefused = 2 };

/* A peer's module exports one of these for each operation that it has, as peer_x25519_keygen and
 * so on. A failed request leaves its output zero. */
typedef void PeerFunction(Sample* samples, size_t count);
