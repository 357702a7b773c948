// The key object of the types SM2 and curveSM2.
//
// Nearly every key is plain: on the named SM2 curve, with valid halves and the default format. It
// is then just those halves. Explicit parameters, other point formats, other curves and halves out
// of range change meaning between OpenSSL's versions, so such a key has a twin in the default
// provider that answers for its parameters. Its halves still go to our kernels if they can.
#pragma once

#include <openssl/evp.h>

#include <atomic>
#include <cstdint>

#include "kernels/operations.h"
#include "provider/core/memory.h"
#include "provider/core/provider.h"
#include "provider/core/shared.h"
#include "provider/ec/halves.h"

namespace limbslice {

using OwnedKey = Owned<EVP_PKEY, EVP_PKEY_free>;
using OwnedKeyContext = Owned<EVP_PKEY_CTX, EVP_PKEY_CTX_free>;

// For the type SM2 of the default provider.
OwnedKeyContext stock_sm2_context(const Provider& provider);

// Threads may share a key through its const functions. Those that fail raise an error.
class Sm2Key {
 public:
  explicit Sm2Key(Provider& owner) : provider(owner) {}
  Sm2Key(const Sm2Key&) = delete;
  Sm2Key& operator=(const Sm2Key&) = delete;
  ~Sm2Key();

  // These four fill a new key.
  bool assign(const limbslice_sm2_keygen_request& pair);
  bool import_from(int selection, const OSSL_PARAM params[]);
  bool copy_from(const Sm2Key& other, int selection);
  // `twin` holds parameters alone, or a whole pair on another curve.
  bool adopt(OwnedKey twin, bool is_pair);

  bool set_params(const OSSL_PARAM params[]);
  bool export_to(int selection, OSSL_CALLBACK* callback, void* argument) const;

  [[nodiscard]] bool is_plain() const { return is_plain_; }
  [[nodiscard]] bool is_on_other_curve() const {
    return public_half_.problem == Reason::other_curve;
  }
  [[nodiscard]] bool has_public() const;
  [[nodiscard]] bool has_private() const { return secret_ != nullptr; }
  [[nodiscard]] const Sm2Public& public_half() const { return public_half_; }
  [[nodiscard]] const Sm2Private& private_half() const;

  // For a usable private half. The first call pays for the inversion.
  void get_signing_key(Sm2SigningKey& signing_key) const;

  // Owned by the key. A plain key makes it on demand.
  [[nodiscard]] EVP_PKEY* twin() const;
  [[nodiscard]] OwnedKeyContext twin_context() const;

  Provider& provider;
  mutable std::atomic<uint32_t> references{1};

 private:
  struct Secret;

  bool set_private(const Sm2Private& half);
  bool read_public_from_twin();

  Sm2Public public_half_;
  Secret* secret_ = nullptr;  // on the secure heap, if the host has one
  mutable std::atomic<EVP_PKEY*> twin_{nullptr};
  bool is_plain_ = true;
  bool other_curve_has_public_ = false;
};

inline Sm2Key& sm2_key_of(void* key) { return *static_cast<Sm2Key*>(key); }
inline const Sm2Key& sm2_key_of(const void* key) { return *static_cast<const Sm2Key*>(key); }

// Null, with an error raised, without memory.
Shared<Sm2Key> new_sm2_key(Provider& provider);

}  // namespace limbslice
