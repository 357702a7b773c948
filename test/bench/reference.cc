#include "test/bench/reference.h"

#include <openssl/rand.h>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "provider/ec/nonce.h"
#include "test/kernels/mlkem/reference.h"
#include "test/kernels/weierstrass/stock.h"
#include "test/support/library.h"
#include "tool/workloads/sm2_reference.h"

namespace limbslice::bench {
namespace {

using test::Bytes;
using workloads::Sm2Reference;
using Number = std::shared_ptr<BIGNUM>;

const test::Library& stock() {
  static const test::Library library = test::Library::stock();
  return library;
}

const Sm2Reference& sm2() {
  static const Sm2Reference curve(stock().get());
  return curve;
}

const test::StockCurve& p256() {
  static const test::StockCurve curve(NID_X9_62_prime256v1);
  return curve;
}

test::Number integer(std::span<const uint8_t> big_endian) {
  return test::Number::big_endian(big_endian);
}

Bytes bytes(std::span<const uint8_t> field) { return {field.begin(), field.end()}; }

// Below the SM2 order, which is below that of P-256, so that it suits every curve.
void random_scalar(std::span<uint8_t, 32> scalar) {
  RAND_bytes_ex(stock().get(), scalar.data(), scalar.size(), 0);
  scalar[1] &= 0xfe;
}

Bytes public_key(std::string_view type, std::span<const uint8_t, 32> private_key) {
  if (type == "SM2") return bytes(sm2().multiply_base(private_key));
  if (type == "P-256") return p256().encoded(p256().multiple(integer(private_key)));
  return test::key_octets(stock().raw_private_key(std::string(type).c_str(), bytes(private_key)),
                          "pub");
}

// Any digest suits ECDSA, so P-256 takes this one too.
void hash_message(Sample& sample) {
  std::ranges::copy(sm2().sm3({sm2().identity(sample.public_key), sample.message}), sample.digest);
}

// Stock has no ML-KEM before 3.5, so these follow the tests' plain rendering of FIPS 203.
namespace fips203 = test::fips203;

std::pair<Bytes, Bytes> encapsulate(const Sample& sample) {
  return fips203::encapsulate(fips203::public_key_of(bytes(sample.kem_private_key)),
                              bytes(sample.nonce));
}

Sample random_kem_sample() {
  Sample sample{};
  RAND_bytes_ex(stock().get(), sample.kem_seed, sizeof sample.kem_seed, 0);
  RAND_bytes_ex(stock().get(), sample.nonce, sizeof sample.nonce, 0);
  std::ranges::copy(fips203::generate(bytes(sample.kem_seed)), sample.kem_private_key);
  std::ranges::copy(encapsulate(sample).first, sample.ciphertext);
  return sample;
}

Bytes kem_key(const Sample& sample) {
  Bytes summary(sizeof sample.output);
  summarise_kem_key(summary.data(), sample.kem_private_key);
  return summary;
}

Bytes kem_secret(const Sample& sample) { return encapsulate(sample).second; }

Bytes kem_encapsulation(const Sample& sample) {
  Bytes summary(sizeof sample.output);
  summarise_encapsulation(summary.data(), sample.ciphertext, kem_secret(sample).data());
  return summary;
}

Sample random_sample(std::string_view type) {
  if (type == "ML-KEM-768") return random_kem_sample();
  Sample sample{};
  random_scalar(sample.private_key);
  std::ranges::copy(public_key(type, sample.private_key), sample.public_key);
  for (uint8_t* key :
       {sample.peer_public_key, sample.peer_ephemeral_public_key, sample.ephemeral_public_key}) {
    random_scalar(sample.ephemeral_private_key);
    std::ranges::copy(public_key(type, sample.ephemeral_private_key), key);
  }
  random_scalar(sample.nonce);
  RAND_bytes_ex(stock().get(), sample.message, kMessageSize, 0);
  if (type != "SM2" && type != "P-256") return sample;
  hash_message(sample);
  random_scalar(sample.randomness);
  hedge_nonce(type == "SM2" ? kSm2KeyChecks : kP256KeyChecks, sample.private_key, sample.randomness,
              sample.digest, sample.nonce);
  return sample;
}

Bytes own_public_key(const Sample& sample) { return bytes(sample.public_key); }

Bytes x25519_secret(const Sample& sample) {
  const Bytes peer = bytes({sample.peer_public_key, 32});
  return stock()
      .derive(stock().raw_private_key("X25519", bytes(sample.private_key)),
              stock().raw_public_key("X25519", peer))
      .value();
}

Bytes ed25519_signature(const Sample& sample) {
  const test::Key key = stock().raw_private_key("ED25519", bytes(sample.private_key));
  return stock().sign(key, bytes(sample.message)).value();
}

Bytes sm2_shared_point(const Sample& sample) {
  Sm2Reference::KeyPair ephemeral;
  std::ranges::copy(sample.ephemeral_private_key, ephemeral.scalar.begin());
  std::ranges::copy(sample.ephemeral_public_key, ephemeral.point.begin());
  return bytes(sm2().shared_point(sample.private_key, ephemeral, sample.peer_public_key,
                                  sample.peer_ephemeral_public_key));
}

// x alone, which is all that some peers return.
Bytes sm2_shared_x(const Sample& sample) {
  const Sm2Reference::Point point = sm2().multiply(sample.private_key, sample.peer_public_key);
  return bytes(std::span(point).first(32));
}

// r = e + x([k]G); s = (k - r d) / (1 + d)
Bytes sm2_signature(const Sample& sample) {
  const auto number = [](const uint8_t* from) {
    return Number(BN_bin2bn(from, 32, nullptr), BN_free);
  };
  const std::shared_ptr<BN_CTX> temporaries(BN_CTX_new(), BN_CTX_free);
  const BIGNUM* order = sm2().order();
  const Number d = number(sample.private_key), k = number(sample.nonce);
  const Number r = number(sm2().multiply_base(sample.nonce).data()), s(BN_new(), BN_free);
  BN_mod_add(r.get(), r.get(), number(sample.digest).get(), order, temporaries.get());
  BN_mod_mul(s.get(), r.get(), d.get(), order, temporaries.get());
  BN_mod_sub(s.get(), k.get(), s.get(), order, temporaries.get());
  BN_add_word(d.get(), 1);
  BN_mod_inverse(d.get(), d.get(), order, temporaries.get());
  BN_mod_mul(s.get(), s.get(), d.get(), order, temporaries.get());
  Bytes signature(64);
  BN_bn2binpad(r.get(), signature.data(), 32);
  BN_bn2binpad(s.get(), signature.data() + 32, 32);
  return signature;
}

Bytes p256_shared_x(const Sample& sample) {
  const uint8_t* key = sample.peer_public_key;
  const test::Point peer = p256().with_x_from(integer({key, 32}), key[63] % 2);
  return p256().x_of(p256().multiple(0, integer(sample.private_key), peer)).big_endian();
}

// r = x([k]G); s = (e + r d) / k
Bytes p256_signature(const Sample& sample) {
  const test::Number n = p256().n, k = integer(sample.nonce);
  const test::Number r = p256().x_of(p256().multiple(k)) % n;
  const test::Number s =
      (integer(sample.digest) + r * integer(sample.private_key)) * k.inverse(n) % n;
  Bytes signature = r.big_endian();
  std::ranges::copy(s.big_endian(), std::back_inserter(signature));
  return signature;
}

struct Recipe {
  OperationId operation;
  std::string_view key_type;
  Bytes (*compute)(const Sample& sample);  // the output, or else the signature to verify
  bool verifies = false;
};

constexpr Recipe kRecipes[] = {
    {kIdOf<X25519Keygen>, "X25519", own_public_key},
    {kIdOf<X25519Derive>, "X25519", x25519_secret},
    {kIdOf<Ed25519Keygen>, "ED25519", own_public_key},
    {kIdOf<Ed25519Sign>, "ED25519", ed25519_signature},
    {kIdOf<Ed25519Verify>, "ED25519", ed25519_signature, true},
    {kIdOf<Sm2Keygen>, "SM2", own_public_key},
    {kIdOf<Sm2Derive>, "SM2", sm2_shared_point},
    {kIdOf<Sm2Ecdh>, "SM2", sm2_shared_x},
    {kIdOf<Sm2Sign>, "SM2", sm2_signature},
    {kIdOf<Sm2Verify>, "SM2", sm2_signature, true},
    {kIdOf<P256Keygen>, "P-256", own_public_key},
    {kIdOf<P256Ecdh>, "P-256", p256_shared_x},
    {kIdOf<P256Sign>, "P-256", p256_signature},
    {kIdOf<P256Verify>, "P-256", p256_signature, true},
    {kIdOf<MlKem768Keygen>, "ML-KEM-768", kem_key},
    {kIdOf<MlKem768Encaps>, "ML-KEM-768", kem_encapsulation},
    {kIdOf<MlKem768Decaps>, "ML-KEM-768", kem_secret},
};

Sample make_sample(const Recipe& recipe, bool spoil) {
  Sample sample = random_sample(recipe.key_type);
  std::ranges::copy(recipe.compute(sample), recipe.verifies ? sample.signature : sample.expected);
  if (!recipe.verifies) return sample;
  sample.message[0] ^= spoil;
  hash_message(sample);
  sample.expected[0] = spoil ? kRefused : kAccepted;
  return sample;
}

}  // namespace

std::vector<Sample> make_samples(OperationId operation, size_t count) {
  const Recipe* recipe = std::ranges::find(kRecipes, operation, &Recipe::operation);
  if (recipe == std::end(kRecipes)) {
    throw std::runtime_error(std::string("no samples for ") + name_of(operation));
  }
  std::vector<Sample> samples(count);
  for (size_t i = 0; i < count; i++) samples[i] = make_sample(*recipe, i % 8 == 7);
  return samples;
}

bool SampleWork::check() {
  collect();
  constexpr uint8_t kUntouched[sizeof(Sample::output)] = {};
  for (Sample& sample : samples_) {
    if (!std::ranges::equal(sample.output, sample.expected)) return false;
    if (std::ranges::equal(sample.output, kUntouched)) return false;
    std::ranges::fill(sample.output, 0);
  }
  return true;
}

}  // namespace limbslice::bench
