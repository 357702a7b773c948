// An X25519 or Ed25519 key. Keys move to and from other providers, and so to and from files,
// through import and export.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>

#include "provider/base/memo.h"
#include "provider/base/secret_bytes.h"
#include "provider/curve25519/ed25519_hashing.h"
#include "provider/forward/changed_keys.h"

namespace limbslice {

inline constexpr size_t kEcxKeySize = 32;
inline constexpr size_t kEd25519SignatureSize = 64;

enum class EcxType : uint8_t { x25519, ed25519 };

class EcxKey {
 public:
  EcxKey(Provider& owner, EcxType of_type) : provider(owner), type(of_type) {}

  [[nodiscard]] Shared<EcxKey> copy(int selection) const;
  [[nodiscard]] bool has(int selection) const;
  [[nodiscard]] bool matches(const EcxKey& other, int selection) const;
  [[nodiscard]] bool validate(int selection, int depth) const;
  bool export_to(int selection, OSSL_CALLBACK* callback, void* argument) const;
  bool get_params(OSSL_PARAM params[]) const;
  bool import_from(int selection, const OSSL_PARAM params[]);
  bool set_params(const OSSL_PARAM params[]);

  [[nodiscard]] const char* stock_type() const {
    return type == EcxType::x25519 ? "X25519" : "ED25519";
  }

  // The public key as it was given, or else that of the private key, or else zeros.
  bool get_public_key(uint8_t out[kEcxKeySize]) const;
  void set_public_key(const uint8_t bytes[kEcxKeySize]);

  // Use the bytes of these three only inside `wiping`.

  // Null if there is none, which is no error.
  [[nodiscard]] const uint8_t* private_key() const { return private_key_.data(); }
  // What follows from the private key, whatever public key was given; for X25519, only
  // `public_key`. Computed on first use, since most imported keys never need it.
  bool get_expansion(Ed25519SigningKey& out) const;
  // `expansion` saves that work where the generator has already done it.
  bool set_private_key(const uint8_t bytes[kEcxKeySize],
                       const Ed25519SigningKey* expansion = nullptr);

  Provider& provider;
  const EcxType type;
  std::atomic<uint32_t> references{1};
  KeyHistory history;  // of an X25519 key; an Ed25519 key cannot be changed

 private:
  bool expand(Ed25519SigningKey& out) const;
  bool get_own_public_key(uint8_t out[kEcxKeySize]) const;

  SecretBytes<kEcxKeySize> private_key_;
  mutable Ed25519SigningKey expansion_{};  // only its public key, if the host has a secure heap
  mutable Memo expansion_memo_;
  bool public_key_given_ = false;
  uint8_t public_key_[kEcxKeySize] = {};
};

}  // namespace limbslice
