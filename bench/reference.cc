#include "bench/reference.h"

#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/rand.h>

#include <cstring>
#include <initializer_list>

namespace limbslice::bench {
namespace {

using Number = std::shared_ptr<BIGNUM>;
using Point = std::shared_ptr<EC_POINT>;
using Bytes = std::span<const uint8_t>;

// The default library context must be stock, whatever this machine's configuration prefers.
const EC_GROUP* const group = [] {
  OPENSSL_init_crypto(OPENSSL_INIT_NO_LOAD_CONFIG, nullptr);
  return EC_GROUP_new_by_curve_name(NID_sm2);
}();
const BIGNUM* const order = EC_GROUP_get0_order(group);
BN_CTX* const temporaries = BN_CTX_new();

Number number(const uint8_t* bytes, int size = 32) {
  return {BN_bin2bn(bytes, size, nullptr), BN_free};
}

Point point(const uint8_t xy[64]) {
  Point result(EC_POINT_new(group), EC_POINT_free);
  EC_POINT_set_affine_coordinates(group, result.get(), number(xy).get(), number(xy + 32).get(),
                                  temporaries);
  return result;
}

void store(uint8_t xy[64], const EC_POINT* from) {
  uint8_t encoded[65] = {};
  EC_POINT_point2oct(group, from, POINT_CONVERSION_UNCOMPRESSED, encoded, 65, temporaries);
  std::memcpy(xy, encoded + 1, 64);
}

// xy = [scalar]base, where a null base means the generator.
void multiply(uint8_t xy[64], const Number& scalar, const Point& base = nullptr) {
  const Point product(EC_POINT_new(group), EC_POINT_free);
  EC_POINT_mul(group, product.get(), base ? nullptr : scalar.get(), base.get(),
               base ? scalar.get() : nullptr, temporaries);
  store(xy, product.get());
}

void sm3(uint8_t digest[32], std::initializer_list<Bytes> parts) {
  std::vector<uint8_t> whole;
  for (const Bytes part : parts) whole.insert(whole.end(), part.begin(), part.end());
  EVP_Digest(whole.data(), whole.size(), digest, nullptr, EVP_sm3(), nullptr);
}

// Z = SM3(bits in the ID || ID || a || b || G || public key)
std::array<uint8_t, 32> identity(const uint8_t public_key[64]) {
  uint8_t prefix[2 + 16 + 128] = {0, 128};
  std::memcpy(prefix + 2, kSm2Id, 16);
  const Number a(BN_new(), BN_free), b(BN_new(), BN_free);
  EC_GROUP_get_curve(group, nullptr, a.get(), b.get(), temporaries);
  BN_bn2binpad(a.get(), prefix + 18, 32);
  BN_bn2binpad(b.get(), prefix + 50, 32);
  store(prefix + 82, EC_GROUP_get0_generator(group));
  std::array<uint8_t, 32> z{};
  sm3(z.data(), {prefix, {public_key, 64}});
  return z;
}

// 2^127 + (x mod 2^127)
Number truncated_x(const uint8_t xy[64]) {
  Number x = number(xy + 16, 16);
  BN_set_bit(x.get(), 127);
  return x;
}

// U = [d + x r](P + [x']R)
void sm2_shared_point(uint8_t u[64], const Sample& sample) {
  const Number t = truncated_x(sample.ephemeral_public_key);
  BN_mod_mul(t.get(), t.get(), number(sample.ephemeral_private_key).get(), order, temporaries);
  BN_mod_add(t.get(), t.get(), number(sample.private_key).get(), order, temporaries);
  multiply(u, truncated_x(sample.peer_ephemeral_public_key),
           point(sample.peer_ephemeral_public_key));
  const Point sum = point(u);
  EC_POINT_add(group, sum.get(), sum.get(), point(sample.peer_public_key).get(), temporaries);
  multiply(u, t, sum);
}

// r = e + x([k]G); s = (k - r d) / (1 + d)
void sm2_sign(uint8_t signature[64], const Sample& sample) {
  const Number d = number(sample.private_key), k = number(sample.nonce);
  multiply(signature, k);
  const Number r = number(signature), s(BN_new(), BN_free);
  BN_mod_add(r.get(), r.get(), number(sample.digest).get(), order, temporaries);
  BN_mod_mul(s.get(), r.get(), d.get(), order, temporaries);
  BN_mod_sub(s.get(), k.get(), s.get(), order, temporaries);
  BN_add_word(d.get(), 1);
  BN_mod_inverse(d.get(), d.get(), order, temporaries);
  BN_mod_mul(s.get(), s.get(), d.get(), order, temporaries);
  BN_bn2binpad(r.get(), signature, 32);
  BN_bn2binpad(s.get(), signature + 32, 32);
}

void compute_public_key(uint8_t* public_key, OperationId operation, const uint8_t private_key[32]) {
  if (operation >= kIdOf<Sm2Keygen>) return multiply(public_key, number(private_key));
  const int type = operation >= kIdOf<Ed25519Keygen> ? EVP_PKEY_ED25519 : EVP_PKEY_X25519;
  EVP_PKEY* key = EVP_PKEY_new_raw_private_key(type, nullptr, private_key, 32);
  size_t size = 32;
  EVP_PKEY_get_raw_public_key(key, public_key, &size);
  EVP_PKEY_free(key);
}

void stock_evp(uint8_t output[64], OperationId operation, Sample sample) {
  std::memset(sample.output, 0, 64);
  const std::unique_ptr<Work> call(new_evp_call(nullptr, operation, sample));
  call->run();
  call->collect();
  std::memcpy(output, sample.output, 64);
}

// Below the SM2 order, so that it suits every curve.
void random_scalar(uint8_t scalar[32]) {
  RAND_bytes(scalar, 32);
  scalar[1] &= 0xfe;
}

Sample make_sample(OperationId operation, bool spoil) {
  Sample sample{};
  random_scalar(sample.private_key);
  compute_public_key(sample.public_key, operation, sample.private_key);
  for (uint8_t* key :
       {sample.peer_public_key, sample.peer_ephemeral_public_key, sample.ephemeral_public_key}) {
    random_scalar(sample.ephemeral_private_key);
    compute_public_key(key, operation, sample.ephemeral_private_key);
  }
  random_scalar(sample.nonce);
  RAND_bytes(sample.message, kMessageSize);
  const auto hash_message = [&] {
    sm3(sample.digest, {identity(sample.public_key), sample.message});
  };
  hash_message();

  switch (operation) {
    case kIdOf<X25519Keygen>:
    case kIdOf<Ed25519Keygen>:
    case kIdOf<Sm2Keygen>:
      std::memcpy(sample.expected, sample.public_key, 64);
      break;
    case kIdOf<X25519Derive>:
    case kIdOf<Ed25519Sign>:
      stock_evp(sample.expected, operation, sample);
      break;
    case kIdOf<Sm2Derive>:
      sm2_shared_point(sample.expected, sample);
      break;
    case kIdOf<Sm2Ecdh>:  // x alone, which is all that some peers return
      multiply(sample.expected, number(sample.private_key), point(sample.peer_public_key));
      std::memset(sample.expected + 32, 0, 32);
      break;
    case kIdOf<Sm2Sign>:
      sm2_sign(sample.expected, sample);
      break;
    case kIdOf<Ed25519Verify>:
    case kIdOf<Sm2Verify>:
      if (operation == kIdOf<Sm2Verify>) {
        sm2_sign(sample.signature, sample);
      } else {
        stock_evp(sample.signature, kIdOf<Ed25519Sign>, sample);
      }
      sample.message[0] ^= spoil;
      hash_message();
      sample.expected[0] = spoil ? kRefused : kAccepted;
  }
  return sample;
}

}  // namespace

std::vector<Sample> make_samples(OperationId operation, size_t count) {
  std::vector<Sample> samples(count);
  for (size_t i = 0; i < count; i++) samples[i] = make_sample(operation, i % 8 == 7);
  return samples;
}

std::vector<Sample> make_evp_samples(OperationId operation, size_t count) {
  std::vector<Sample> samples = make_samples(operation, count);
  if (operation != kIdOf<Sm2Derive>) return samples;
  for (Sample& sample : samples) {
    std::memset(sample.expected, 0, 64);
    stock_sm2_exchange(sample.expected, sample);
  }
  return samples;
}

void stock_sm2_exchange(uint8_t key[32], const Sample& sample) {
  uint8_t u[64];
  sm2_shared_point(u, sample);
  const uint8_t counter[] = {0, 0, 0, 1};
  sm3(key, {u, identity(sample.public_key), identity(sample.peer_public_key), counter});
}

bool is_right(OperationId operation, const Sample& sample, bool own_randomness) {
  ERR_clear_error();  // of the signatures that were meant to be refused
  Sample copy = sample;
  if (own_randomness && operation == kIdOf<Sm2Sign>) {
    std::memcpy(copy.signature, sample.output, 64);
    stock_evp(copy.output, kIdOf<Sm2Verify>, copy);
    return copy.output[0] == kAccepted;
  }
  if (own_randomness && makes_a_key(operation)) {
    compute_public_key(copy.expected, operation, sample.private_key);
  }
  constexpr uint8_t kUntouched[64] = {};
  return std::memcmp(sample.output, copy.expected, 64) == 0 &&
         std::memcmp(sample.output, kUntouched, 64) != 0;
}

}  // namespace limbslice::bench
