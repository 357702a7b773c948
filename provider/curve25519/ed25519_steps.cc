#include "provider/curve25519/ed25519_steps.h"

// SHA512_Init and its kin are deprecated, but they are libcrypto's only hash calls that need no
// fetch, no allocation and no library context.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <cstring>
#include <initializer_list>
#include <string_view>

namespace limbslice {
namespace {

using Parts = std::initializer_list<std::span<const uint8_t>>;

// SHA-512(dom2 || parts || text)
void hash(uint8_t digest[64], Parts parts, const Ed25519Message& message) {
  SHA512_CTX state;
  SHA512_Init(&state);
  if (message.variant != Ed25519Variant::pure) {
    constexpr std::string_view kDomain = "SigEd25519 no Ed25519 collisions";
    const uint8_t flag_and_size[] = {
        static_cast<uint8_t>(message.variant == Ed25519Variant::prehash),
        static_cast<uint8_t>(message.context.size())};
    SHA512_Update(&state, kDomain.data(), kDomain.size());
    SHA512_Update(&state, flag_and_size, sizeof flag_and_size);
    SHA512_Update(&state, message.context.data(), message.context.size());
  }
  for (const auto part : parts) SHA512_Update(&state, part.data(), part.size());
  SHA512_Update(&state, message.text.data(), message.text.size());
  SHA512_Final(digest, &state);
  explicit_bzero(&state, sizeof state);
}

void hash_to_scalar(uint8_t scalar[32], Parts parts, const Ed25519Message& message) {
  uint8_t digest[64];
  hash(digest, parts, message);
  ed25519_reduce(scalar, digest);
  explicit_bzero(digest, sizeof digest);
}

}  // namespace

void ed25519_prehash(uint8_t digest[64], std::span<const uint8_t> text) {
  hash(digest, {}, {text});
}

void ed25519_expand(Ed25519Secret& secret, Ed25519BaseRequest& request, const uint8_t seed[32]) {
  static_assert(sizeof secret == SHA512_DIGEST_LENGTH);
  hash(reinterpret_cast<uint8_t*>(&secret), {}, {{seed, 32}});
  clamp25519(secret.scalar);
  std::memcpy(request.scalar, secret.scalar, sizeof request.scalar);
}

void ed25519_begin_signature(Ed25519BaseRequest& nonce, const Ed25519SigningKey& key,
                             const Ed25519Message& message) {
  hash_to_scalar(nonce.scalar, {key.secret.prefix}, message);
}

void ed25519_end_signature(uint8_t signature[64], const Ed25519BaseRequest& nonce,
                           const Ed25519SigningKey& key, const Ed25519Message& message) {
  uint8_t challenge[32];
  hash_to_scalar(challenge, {nonce.point, key.public_key}, message);
  std::memcpy(signature, nonce.point, sizeof nonce.point);
  ed25519_finish_signature(signature + 32, nonce.scalar, challenge, key.secret.scalar);
}

void ed25519_begin_verification(Ed25519VerifyRequest& request, const uint8_t signature[64],
                                const uint8_t public_key[32], const Ed25519Message& message) {
  std::memcpy(request.signature, signature, sizeof request.signature);
  std::memcpy(request.public_key, public_key, sizeof request.public_key);
  hash_to_scalar(request.challenge, {{request.signature, 32}, request.public_key}, message);
}

}  // namespace limbslice
