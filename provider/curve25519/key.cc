#include "provider/curve25519/key.h"

#include <openssl/crypto.h>

#include <cstring>

#include "provider/core/errors.h"
#include "provider/core/memory.h"
#include "provider/queue/submit.h"

namespace limbslice {

EcxKey* EcxKey::make(Provider& provider, EcxType type) {
  auto* key = create<EcxKey>(provider, type);
  if (key == nullptr) raise_error(provider, Reason::out_of_memory);
  return key;
}

EcxKey* EcxKey::copy(int selection) const {
  Owned<EcxKey> key(make(provider_, type_));
  if (!key) return nullptr;
  if ((selection & OSSL_KEYMGMT_SELECT_PRIVATE_KEY) != 0 && secrets_ != nullptr) {
    const bool expanded = expansion_.load(std::memory_order_acquire) == Expansion::stored;
    if (!key->set_private_key(secrets_->private_key, expanded ? &secrets_->expansion : nullptr)) {
      return nullptr;
    }
  }
  const bool wanted = (selection & OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 0 && has_public_key();
  if (wanted && (public_key_given_ || key->secrets_ == nullptr)) {
    if (!get_public_key(key->public_key_)) return nullptr;
    key->public_key_given_ = true;
  }
  return key.release();
}

void EcxKey::release() {
  if (references_.fetch_sub(1, std::memory_order_acq_rel) == 1) destroy(this);
}

bool EcxKey::get_public_key(uint8_t out[kEcxKeySize]) const {
  if (public_key_given_ || secrets_ == nullptr) {
    std::memcpy(out, public_key_, kEcxKeySize);
    return true;
  }
  Wiped<Ed25519SigningKey> expansion;
  if (!get_expansion(expansion)) return false;
  std::memcpy(out, expansion.public_key, kEcxKeySize);
  return true;
}

// Threads that race each compute their own copy, and the first to finish stores it. Nobody waits,
// so a fork at any moment is safe too.
bool EcxKey::get_expansion(Ed25519SigningKey& out) const {
  if (expansion_.load(std::memory_order_acquire) == Expansion::stored) {
    out = secrets_->expansion;
    return true;
  }
  if (!expand(out)) return false;
  Expansion expected = Expansion::missing;
  if (expansion_.compare_exchange_strong(expected, Expansion::being_stored)) {
    secrets_->expansion = out;
    expansion_.store(Expansion::stored, std::memory_order_release);
  }
  return true;
}

bool EcxKey::expand(Ed25519SigningKey& out) const {
  limbslice_status status = LIMBSLICE_OK;
  if (type_ == EcxType::x25519) {
    Wiped<limbslice_x25519_keygen_request> request;
    std::memcpy(request.private_key, secrets_->private_key, kEcxKeySize);
    status = run_now<X25519Keygen>(provider_, request);
    std::memcpy(out.public_key, request.public_key, kEcxKeySize);
  } else {
    Wiped<Ed25519BaseRequest> request;
    ed25519_expand(out.secret, request, secrets_->private_key);
    status = run_now<Ed25519Keygen>(provider_, request);
    std::memcpy(out.public_key, request.point, kEcxKeySize);
  }
  return check_status(provider_, status);
}

void EcxKey::set_public_key(const uint8_t bytes[kEcxKeySize]) {
  std::memcpy(public_key_, bytes, kEcxKeySize);
  public_key_given_ = true;
}

bool EcxKey::set_private_key(const uint8_t bytes[kEcxKeySize], const Ed25519SigningKey* expansion) {
  drop_private_key();
  secrets_ = static_cast<Secrets*>(OPENSSL_secure_malloc(sizeof(Secrets)));
  if (secrets_ == nullptr) return raise_error(provider_, Reason::out_of_memory);
  std::memcpy(secrets_->private_key, bytes, kEcxKeySize);
  if (expansion != nullptr) {
    secrets_->expansion = *expansion;
    expansion_.store(Expansion::stored, std::memory_order_relaxed);
  }
  return true;
}

void EcxKey::drop_private_key() {
  if (secrets_ == nullptr) return;
  OPENSSL_secure_clear_free(secrets_, sizeof(Secrets));
  secrets_ = nullptr;
  expansion_.store(Expansion::missing, std::memory_order_relaxed);
}

}  // namespace limbslice
