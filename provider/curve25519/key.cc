// The halves of an X25519 or Ed25519 key. key_params.cc has their form as parameters.
#include "provider/curve25519/key.h"

#include <openssl/crypto.h>

#include <cstring>

#include "provider/base/wiping.h"
#include "provider/requests/submit.h"

namespace limbslice {

Shared<EcxKey> EcxKey::copy(int selection) const {
  Shared<EcxKey> key = make_key<EcxKey>(provider, type);
  if (!key) return {};
  const auto copy_private_key = [&] {
    return key->set_private_key(private_key(), expansion_memo_.is_kept() ? &expansion_ : nullptr);
  };
  if ((selection & kPrivatePart) && private_key() && !call_wiping(copy_private_key)) return {};
  if ((selection & kPublicPart) && has(kPublicPart) && (public_key_given_ || !key->private_key())) {
    if (!get_public_key(key->public_key_)) return {};
    key->public_key_given_ = true;
  }
  return key;
}

bool EcxKey::has(int selection) const {
  return private_key() ||
         (!(selection & kPrivatePart) && (!(selection & kPublicPart) || public_key_given_));
}

// Compares public keys if it can, and private keys otherwise.
bool EcxKey::matches(const EcxKey& other, int selection) const {
  if (!(selection & kBothHalves)) return true;
  if ((selection & kPublicPart) && has(kPublicPart) && other.has(kPublicPart)) {
    uint8_t ours[kEcxKeySize], theirs[kEcxKeySize];
    return get_public_key(ours) && other.get_public_key(theirs) &&
           std::memcmp(ours, theirs, kEcxKeySize) == 0;
  }
  return (selection & kPrivatePart) && private_key() && other.private_key() && call_wiping([&] {
           return CRYPTO_memcmp(private_key(), other.private_key(), kEcxKeySize) == 0;
         });
}

// Any 32 bytes pass as either half, as in the default provider: a bad point fails when it is used.
bool EcxKey::validate(int selection, int /*depth*/) const {
  if (!has(selection & kPublicPart)) return raise_error(provider, Reason::missing_public_key);
  if (!has(selection & kPrivatePart)) return raise_error(provider, Reason::missing_private_key);
  if ((selection & kBothHalves) != kBothHalves || !public_key_given_) return true;
  uint8_t expected[kEcxKeySize];
  return get_own_public_key(expected) && (std::memcmp(expected, public_key_, kEcxKeySize) == 0 ||
                                          raise_error(provider, Reason::key_mismatch));
}

bool EcxKey::get_public_key(uint8_t out[kEcxKeySize]) const {
  if (private_key() && !public_key_given_) return get_own_public_key(out);
  std::memcpy(out, public_key_, kEcxKeySize);
  return true;
}

bool EcxKey::get_own_public_key(uint8_t out[kEcxKeySize]) const {
  return call_wiping([&] {
    Wiped<Ed25519SigningKey> expansion;
    if (!get_expansion(expansion)) return false;
    std::memcpy(out, expansion.public_key, kEcxKeySize);
    return true;
  });
}

bool EcxKey::get_expansion(Ed25519SigningKey& out) const {
  const auto compute = [&] { return expand(out); };
  if (!private_key_.is_in_secure_heap()) return expansion_memo_.get(expansion_, out, compute);
  Wiped<Ed25519BaseRequest> unused;
  if (type == EcxType::ed25519) ed25519_expand(out.secret, unused, private_key());
  return expansion_memo_.get(expansion_.public_key, out.public_key, compute);
}

bool EcxKey::expand(Ed25519SigningKey& out) const {
  limbslice_status status = LIMBSLICE_OK;
  if (type == EcxType::x25519) {
    Wiped<limbslice_x25519_keygen_request> request;
    std::memcpy(request.private_key, private_key(), kEcxKeySize);
    status = run_now<X25519Keygen>(provider, request);
    std::memcpy(out.public_key, request.public_key, kEcxKeySize);
  } else {
    Wiped<Ed25519BaseRequest> request;
    ed25519_expand(out.secret, request, private_key());
    status = run_now<Ed25519Keygen>(provider, request);
    std::memcpy(out.public_key, request.point, kEcxKeySize);
  }
  return check_status(provider, status);
}

void EcxKey::set_public_key(const uint8_t bytes[kEcxKeySize]) {
  std::memcpy(public_key_, bytes, kEcxKeySize);
  public_key_given_ = true;
}

bool EcxKey::set_private_key(const uint8_t bytes[kEcxKeySize], const Ed25519SigningKey* expansion) {
  if (!private_key_.allocate(provider)) return false;
  std::memcpy(private_key_.data(), bytes, kEcxKeySize);
  expansion_memo_.reset(expansion != nullptr);
  wipe(expansion_);
  if (expansion) std::memcpy(expansion_.public_key, expansion->public_key, kEcxKeySize);
  if (expansion && !private_key_.is_in_secure_heap()) {
    std::memcpy(&expansion_.secret, &expansion->secret, sizeof expansion->secret);
  }
  return true;
}

}  // namespace limbslice
