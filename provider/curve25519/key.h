// An X25519 or Ed25519 key. Threads may share one, as long as none changes it.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "provider/core/provider.h"
#include "provider/curve25519/ed25519_steps.h"

namespace limbslice {

inline constexpr size_t kEcxKeySize = 32;
inline constexpr size_t kEd25519SignatureSize = 64;

enum class EcxType : uint8_t { x25519, ed25519 };

// Every call that returns null or false has raised an error.
class EcxKey {
 public:
  // An empty key with one reference.
  static EcxKey* make(Provider& provider, EcxType type);
  // `selection` is a set of OSSL_KEYMGMT_SELECT bits.
  [[nodiscard]] EcxKey* copy(int selection) const;
  void retain() { references_.fetch_add(1, std::memory_order_relaxed); }
  void release();

  [[nodiscard]] Provider& provider() const { return provider_; }
  [[nodiscard]] EcxType type() const { return type_; }
  [[nodiscard]] bool has_public_key() const { return public_key_given_ || secrets_ != nullptr; }
  // Null if there is none, which is no error.
  [[nodiscard]] const uint8_t* private_key() const {
    return secrets_ != nullptr ? secrets_->private_key : nullptr;
  }

  // The public key as it was given, or else that of the private key, or else zeros.
  bool get_public_key(uint8_t out[kEcxKeySize]) const;
  // What follows from the private key, whatever public key was given; for X25519, only
  // `public_key`. Computed on first use, since most imported keys never need it.
  bool get_expansion(Ed25519SigningKey& out) const;

  void set_public_key(const uint8_t bytes[kEcxKeySize]);
  // `expansion` saves the work where the generator has already done it.
  bool set_private_key(const uint8_t bytes[kEcxKeySize],
                       const Ed25519SigningKey* expansion = nullptr);
  void drop_private_key();

  EcxKey(Provider& provider, EcxType type) : provider_(provider), type_(type) {}
  ~EcxKey() { drop_private_key(); }

 private:
  // In the secure heap, if the host has set one up.
  struct Secrets {
    uint8_t private_key[kEcxKeySize];
    Ed25519SigningKey expansion;
  };
  enum class Expansion : uint8_t { missing, being_stored, stored };

  bool expand(Ed25519SigningKey& out) const;

  Provider& provider_;
  Secrets* secrets_ = nullptr;
  std::atomic<uint32_t> references_{1};
  mutable std::atomic<Expansion> expansion_{Expansion::missing};
  const EcxType type_;
  bool public_key_given_ = false;
  uint8_t public_key_[kEcxKeySize] = {};
};

// A context's hold on a key, which may outlive the EVP_PKEY that it came from.
class EcxKeyReference {
 public:
  EcxKeyReference() = default;
  explicit EcxKeyReference(void* key) : key_(static_cast<EcxKey*>(key)) {
    if (key_ != nullptr) key_->retain();
  }
  EcxKeyReference(const EcxKeyReference& other) : EcxKeyReference(other.key_) {}
  EcxKeyReference& operator=(EcxKeyReference other) {
    std::swap(key_, other.key_);
    return *this;
  }
  ~EcxKeyReference() {
    if (key_ != nullptr) key_->release();
  }

  explicit operator bool() const { return key_ != nullptr; }
  const EcxKey* operator->() const { return key_; }

 private:
  EcxKey* key_ = nullptr;
};

}  // namespace limbslice
