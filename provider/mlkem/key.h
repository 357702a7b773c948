// The key types ML-KEM-768 and X25519MLKEM768.
#pragma once

#include <array>
#include <span>

#include "provider/base/secret_bytes.h"
#include "provider/forward/key.h"
#include "provider/glue/keys.h"
#include "provider/mlkem/halves.h"

namespace limbslice {

inline constexpr size_t kX25519Size = 32;
inline constexpr const char* kSeedParam = "seed";

// What tells the two types apart. In a hybrid's keys, ciphertexts and secrets, the 32 bytes of
// X25519 follow those of ML-KEM.
struct KemType {
  size_t x25519_size;  // 0 for plain ML-KEM
  const StockAlgorithm& stock_keys;

  [[nodiscard]] bool is_hybrid() const { return x25519_size != 0; }
  [[nodiscard]] size_t public_key_size() const { return kMlKem768PublicKeySize + x25519_size; }
  [[nodiscard]] size_t private_key_size() const { return kMlKem768PrivateKeySize + x25519_size; }
  [[nodiscard]] size_t ciphertext_size() const { return kMlKem768CiphertextSize + x25519_size; }
  [[nodiscard]] size_t secret_size() const { return kMlKem768SecretSize + x25519_size; }
};

// OpenSSL 3.5 is the first whose default provider has these types.
bool host_has_mlkem();

// A key is empty, public or a pair. Once it has a half, it never changes.
class KemKey {
 public:
  KemKey(Provider& owner, const KemType& own_type) : provider(owner), type(own_type) {}

  [[nodiscard]] Shared<KemKey> copy(int selection) const;
  [[nodiscard]] bool has(int selection) const { return mlkem_.has(selection); }
  [[nodiscard]] bool matches(const KemKey& other, int selection) const;
  [[nodiscard]] bool validate(int selection, int depth) const;
  bool export_to(int selection, OSSL_CALLBACK* callback, void* argument) const;
  bool get_params(OSSL_PARAM params[]) const;
  bool import_from(int selection, const OSSL_PARAM params[]);
  bool set_params(const OSSL_PARAM params[]);

  // Call these inside `wiping`. A null `seed` or `randomness` is drawn from the DRBG. A hybrid may
  // pause in the last two, and does not touch the key afterwards.
  bool generate(const uint8_t* seed);
  bool encapsulate(const uint8_t* randomness, uint8_t* ciphertext, uint8_t* secret) const;
  bool decapsulate(const uint8_t* ciphertext, uint8_t* secret) const;

  Provider& provider;
  const KemType& type;
  std::atomic<uint32_t> references{1};

 private:
  using Bytes = std::span<const uint8_t>;

  // These take and give the type's sizes.
  bool set_public_key(const uint8_t* bytes);
  bool set_private_key(const uint8_t* bytes);
  bool set_seed(const uint8_t* seed, Bytes private_key);
  bool keep_x25519(const uint8_t* private_key, const uint8_t* public_key);
  void write_public_key(uint8_t* out) const;
  void write_private_key(uint8_t* out) const;

  bool answer(OSSL_PARAM& param) const;

  MlKemHalves mlkem_;
  SecretBytes<kX25519Size> x25519_private_;
  std::array<uint8_t, kX25519Size> x25519_public_{};
};

}  // namespace limbslice
