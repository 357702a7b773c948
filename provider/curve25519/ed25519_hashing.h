// The parts of Ed25519 (RFC 8032, section 5.1) that surround a kernel run and need SHA-512.
// The provider and the batch library share them. None allocates, and none can fail.
#pragma once

#include <cstdint>
#include <span>

#include "kernels/curve25519/ed25519.h"

namespace limbslice {

// The two halves of SHA-512(seed).
struct Ed25519Secret {
  uint8_t scalar[32];  // clamped
  uint8_t prefix[32];
};

// Signing one message under two public keys reveals the scalar, so `public_key` must be computed
// from `secret`, never imported.
struct Ed25519SigningKey {
  Ed25519Secret secret;
  uint8_t public_key[32];
};

enum class Ed25519Variant : uint8_t { pure, context, prehash };

struct Ed25519Message {
  std::span<const uint8_t> text;  // for `prehash`, the SHA-512 digest of the message
  Ed25519Variant variant = Ed25519Variant::pure;
  std::span<const uint8_t> context = {};  // at most 255 bytes; not used by `pure`
};

// A multiple of the cofactor with bit 254 set; X25519 clamps in the same way.
inline void clamp25519(uint8_t scalar[32]) {
  scalar[0] &= 0xf8;
  scalar[31] = (scalar[31] & 0x7f) | 0x40;
}

// Also fills in the request whose point is the public key.
void ed25519_expand(Ed25519Secret& secret, Ed25519BaseRequest& request, const uint8_t seed[32]);

// Signing is ed25519_begin_signature, the ed25519_sign kernel, then ed25519_end_signature.
// `nonce` is as secret as the key.
void ed25519_begin_signature(Ed25519BaseRequest& nonce, const Ed25519SigningKey& key,
                             const Ed25519Message& message);
void ed25519_end_signature(uint8_t signature[64], const Ed25519BaseRequest& nonce,
                           const Ed25519SigningKey& key, const Ed25519Message& message);

void ed25519_begin_verification(Ed25519VerifyRequest& request, const uint8_t signature[64],
                                const uint8_t public_key[32], const Ed25519Message& message);

}  // namespace limbslice
