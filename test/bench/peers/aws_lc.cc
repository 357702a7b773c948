#include <openssl/base.h>
#include <openssl/bn.h>
#include <openssl/curve25519.h>
#include <openssl/ec.h>
#include <openssl/ec_key.h>
#include <openssl/ecdsa.h>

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

// AWS-LC has no P-256 calls on plain bytes, so these include making its objects.
namespace {

using bssl::UniquePtr;

UniquePtr<BIGNUM> number(const uint8_t* bytes) {
  return UniquePtr<BIGNUM>(BN_bin2bn(bytes, 32, nullptr));
}

UniquePtr<EC_POINT> new_point() { return UniquePtr<EC_POINT>(EC_POINT_new(EC_group_p256())); }

UniquePtr<EC_POINT> point(const uint8_t* xy) {
  uint8_t encoded[65] = {POINT_CONVERSION_UNCOMPRESSED};
  std::copy_n(xy, 64, encoded + 1);
  UniquePtr<EC_POINT> result = new_point();
  EC_POINT_oct2point(EC_group_p256(), result.get(), encoded, sizeof encoded, nullptr);
  return result;
}

UniquePtr<EC_KEY> new_key() {
  UniquePtr<EC_KEY> key(EC_KEY_new());
  EC_KEY_set_group(key.get(), EC_group_p256());
  return key;
}

// Writes `size` bytes of the coordinates of [g]G + [k]p.
void multiply(uint8_t* out, size_t size, const BIGNUM* g, const EC_POINT* p, const BIGNUM* k) {
  const UniquePtr<EC_POINT> product = new_point();
  EC_POINT_mul(EC_group_p256(), product.get(), g, p, k, nullptr);
  uint8_t encoded[65] = {};
  EC_POINT_point2oct(EC_group_p256(), product.get(), POINT_CONVERSION_UNCOMPRESSED, encoded,
                     sizeof encoded, nullptr);
  std::copy_n(encoded + 1, size, out);
}

}  // namespace

PEER_FUNCTION(p256_keygen) {
  multiply(sample.output, 64, number(sample.private_key).get(), nullptr, nullptr);
}

PEER_FUNCTION(p256_ecdh) {
  multiply(sample.output, 32, nullptr, point(sample.peer_public_key).get(),
           number(sample.private_key).get());
}

PEER_FUNCTION(p256_sign) {
  const UniquePtr<EC_KEY> key = new_key();
  EC_KEY_set_private_key(key.get(), number(sample.private_key).get());
  const UniquePtr<ECDSA_SIG> signature(ECDSA_sign_with_nonce_and_leak_private_key_for_testing(
      sample.digest, 32, key.get(), sample.nonce, 32));
  BN_bn2bin_padded(sample.output, 32, ECDSA_SIG_get0_r(signature.get()));
  BN_bn2bin_padded(sample.output + 32, 32, ECDSA_SIG_get0_s(signature.get()));
}

PEER_FUNCTION(p256_verify) {
  const UniquePtr<EC_KEY> key = new_key();
  EC_KEY_set_public_key(key.get(), point(sample.public_key).get());
  const UniquePtr<ECDSA_SIG> signature(ECDSA_SIG_new());
  ECDSA_SIG_set0(signature.get(), number(sample.signature).release(),
                 number(sample.signature + 32).release());
  const bool holds = ECDSA_do_verify(sample.digest, 32, signature.get(), key.get()) == 1;
  sample.output[0] = holds ? kAccepted : kRefused;
}
