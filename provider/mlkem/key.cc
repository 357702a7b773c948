// What a key of either type does. key_params.cc has its form as parameters.
#include "provider/mlkem/key.h"

#include <cstring>

#include "provider/base/host_version.h"
#include "provider/curve25519/x25519_requests.h"
#include "provider/requests/thread_state.h"

namespace limbslice {
namespace {

// ML-KEM's secret waits beside the request, where a pause cannot strand it.
struct HybridWork : limbslice_x25519_derive_request {
  uint8_t mlkem_secret[kMlKem768SecretSize];
};

bool finish_hybrid(Provider& provider, HybridWork& work, uint8_t* secret) {
  if (!derive_x25519(provider, work)) return false;
  std::memcpy(secret, work.mlkem_secret, sizeof work.mlkem_secret);
  std::memcpy(secret + sizeof work.mlkem_secret, work.shared_secret, sizeof work.shared_secret);
  return true;
}

MlKem768PrivateKey& as_private_key(uint8_t* bytes) {
  return *reinterpret_cast<MlKem768PrivateKey*>(bytes);
}

}  // namespace

bool host_has_mlkem() { return host_is_at_least(3, 5); }

Shared<KemKey> KemKey::copy(int selection) const {
  Shared<KemKey> key = make_key<KemKey>(provider, type);
  if (!key) return {};
  key->mlkem_ = mlkem_.copy(selection);
  key->x25519_public_ = x25519_public_;
  if (!(selection & kPrivatePart) || !x25519_private_.data()) return key;
  const bool is_kept =
      call_wiping([&] { return key->keep_x25519(x25519_private_.data(), x25519_public_.data()); });
  return is_kept ? key : Shared<KemKey>();
}

// As in the default provider, only the public halves are compared, and two empty keys are equal.
bool KemKey::matches(const KemKey& other, int selection) const {
  if (!(selection & kBothHalves)) return true;
  if (!has(kPublicPart) || !other.has(kPublicPart))
    return has(kPublicPart) == other.has(kPublicPart);
  return std::memcmp(mlkem_.public_key(), other.mlkem_.public_key(), kMlKem768PublicKeySize) == 0 &&
         x25519_public_ == other.x25519_public_;
}

// Each half was checked when it came in. The default provider passes any hybrid key.
bool KemKey::validate(int selection, int /*depth*/) const {
  if (type.is_hybrid()) return true;
  if (!has(selection)) return raise_error(provider, Reason::missing_key);
  return (selection & kBothHalves) != kBothHalves ||
         call_wiping([&] { return mlkem_.check_pair(provider); });
}

bool KemKey::keep_x25519(const uint8_t* private_key, const uint8_t* public_key) {
  if (!x25519_private_.allocate(provider)) return false;
  std::memcpy(x25519_private_.data(), private_key, kX25519Size);
  std::memcpy(x25519_public_.data(), public_key, kX25519Size);
  return true;
}

bool KemKey::generate(const uint8_t* seed) {
  if (type.is_hybrid()) {
    Wiped<X25519Pair> pair;
    if (!take_x25519_pair(provider, pair) || !keep_x25519(pair.private_key, pair.public_key)) {
      return false;
    }
  }
  return mlkem_.generate(provider, seed, Counted::yes);
}

bool KemKey::set_public_key(const uint8_t* bytes) {
  std::memcpy(x25519_public_.data(), bytes + kMlKem768PublicKeySize, type.x25519_size);
  return mlkem_.set_public_key(provider, bytes);
}

bool KemKey::set_private_key(const uint8_t* bytes) {
  if (type.is_hybrid()) {
    Wiped<X25519Pair> pair;
    std::memcpy(pair.private_key, bytes + kMlKem768PrivateKeySize, kX25519Size);
    if (!check_status(provider, run_now<X25519Keygen>(provider, pair)) ||
        !keep_x25519(pair.private_key, pair.public_key)) {
      return false;
    }
  }
  return mlkem_.set_private_key(provider, as_private_key(const_cast<uint8_t*>(bytes)));
}

// `private_key` may be empty. If it is not, it must be what the seed gives.
bool KemKey::set_seed(const uint8_t* seed, Bytes private_key) {
  MlKemHalves halves;
  if (!halves.generate(provider, seed, Counted::no)) return false;
  const auto made = borrow_large_request<MlKem768PrivateKey>(provider);
  if (!made) return false;
  halves.get_private_key(*made);
  if (CRYPTO_memcmp(made.get(), private_key.data(), private_key.size()) != 0) {
    return refuse_mlkem_key(provider, "private key does not match seed");
  }
  mlkem_ = halves;
  return true;
}

void KemKey::write_public_key(uint8_t* out) const {
  std::memcpy(out, mlkem_.public_key(), kMlKem768PublicKeySize);
  std::memcpy(out + kMlKem768PublicKeySize, x25519_public_.data(), type.x25519_size);
}

void KemKey::write_private_key(uint8_t* out) const {
  mlkem_.get_private_key(as_private_key(out));
  if (type.is_hybrid())
    std::memcpy(out + kMlKem768PrivateKeySize, x25519_private_.data(), kX25519Size);
}

bool KemKey::encapsulate(const uint8_t* randomness, uint8_t* ciphertext, uint8_t* secret) const {
  if (!type.is_hybrid()) return mlkem_.encapsulate(provider, randomness, ciphertext, secret);
  Wiped<HybridWork> work;
  {
    Wiped<X25519Pair> pair;
    if (!take_x25519_pair(provider, pair)) return false;
    std::memcpy(work.private_key, pair.private_key, kX25519Size);
    std::memcpy(ciphertext + kMlKem768CiphertextSize, pair.public_key, kX25519Size);
  }
  std::memcpy(work.peer_public_key, x25519_public_.data(), kX25519Size);
  return mlkem_.encapsulate(provider, randomness, ciphertext, work.mlkem_secret) &&
         finish_hybrid(provider, work, secret);
}

bool KemKey::decapsulate(const uint8_t* ciphertext, uint8_t* secret) const {
  if (!type.is_hybrid()) return mlkem_.decapsulate(provider, ciphertext, secret);
  Wiped<HybridWork> work;
  std::memcpy(work.private_key, x25519_private_.data(), kX25519Size);
  std::memcpy(work.peer_public_key, ciphertext + kMlKem768CiphertextSize, kX25519Size);
  return mlkem_.decapsulate(provider, ciphertext, work.mlkem_secret) &&
         finish_hybrid(provider, work, secret);
}

}  // namespace limbslice
