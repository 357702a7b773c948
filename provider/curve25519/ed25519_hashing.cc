#include "provider/curve25519/ed25519_hashing.h"

#include <cstring>

#include "kernels/runtime/wipe.h"
#include "provider/glue/sha512.h"

namespace limbslice {
namespace {

using Bytes = std::span<const uint8_t>;

// scalar = SHA-512(dom2 || first || second || text) mod L
void hash_to_scalar(uint8_t scalar[32], Bytes first, Bytes second, const Ed25519Message& message) {
  uint8_t digest[64];
  if (message.variant == Ed25519Variant::pure) {
    sha512(digest, {first, second, message.text});
  } else {
    static constexpr uint8_t kDomain[] = "SigEd25519 no Ed25519 collisions";
    const uint8_t flag_and_size[] = {
        static_cast<uint8_t>(message.variant == Ed25519Variant::prehash),
        static_cast<uint8_t>(message.context.size())};
    sha512(digest, {Bytes(kDomain, sizeof kDomain - 1), flag_and_size, message.context, first,
                    second, message.text});
  }
  ed25519_reduce(scalar, digest);
  wipe(digest, sizeof digest);
}

}  // namespace

void ed25519_expand(Ed25519Secret& secret, Ed25519BaseRequest& request, const uint8_t seed[32]) {
  static_assert(sizeof secret == 64);
  sha512(reinterpret_cast<uint8_t*>(&secret), {{seed, 32}});
  clamp25519(secret.scalar);
  std::memcpy(request.scalar, secret.scalar, sizeof request.scalar);
}

void ed25519_begin_signature(Ed25519BaseRequest& nonce, const Ed25519SigningKey& key,
                             const Ed25519Message& message) {
  hash_to_scalar(nonce.scalar, key.secret.prefix, {}, message);
}

void ed25519_end_signature(uint8_t signature[64], const Ed25519BaseRequest& nonce,
                           const Ed25519SigningKey& key, const Ed25519Message& message) {
  uint8_t challenge[32];
  hash_to_scalar(challenge, nonce.point, key.public_key, message);
  std::memcpy(signature, nonce.point, sizeof nonce.point);
  ed25519_finish_signature(signature + 32, nonce.scalar, challenge, key.secret.scalar);
}

void ed25519_begin_verification(Ed25519VerifyRequest& request, const uint8_t signature[64],
                                const uint8_t public_key[32], const Ed25519Message& message) {
  std::memcpy(request.signature, signature, sizeof request.signature);
  std::memcpy(request.public_key, public_key, sizeof request.public_key);
  hash_to_scalar(request.challenge, {request.signature, 32}, request.public_key, message);
}

}  // namespace limbslice
