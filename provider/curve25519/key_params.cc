// An X25519 or Ed25519 key as parameters, in and out.
#include <openssl/core_names.h>

#include <string_view>

#include "provider/base/host_version.h"
#include "provider/base/wiping.h"
#include "provider/curve25519/key.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

bool holds_key_bytes(const Provider& provider, const OSSL_PARAM& param) {
  if (holds_octets(param, kEcxKeySize) && param.data && param.data_size == kEcxKeySize) return true;
  if (param.data_type != OSSL_PARAM_OCTET_STRING || !param.data) return refuse(provider, param);
  return raise_error(provider, Reason::bad_key_length, param.key);
}

const uint8_t* bytes_of(const OSSL_PARAM& param) { return static_cast<const uint8_t*>(param.data); }

bool answer(const EcxKey& key, OSSL_PARAM& param) {
  const std::string_view name = param.key;
  const bool signs = key.type == EcxType::ed25519;
  if (name == OSSL_PKEY_PARAM_BITS) return OSSL_PARAM_set_int(&param, signs ? 256 : 253);
  if (name == OSSL_PKEY_PARAM_SECURITY_BITS) return OSSL_PARAM_set_int(&param, 128);
  if (name == OSSL_PKEY_PARAM_MAX_SIZE) {
    return OSSL_PARAM_set_int(&param, signs ? kEd25519SignatureSize : kEcxKeySize);
  }
  if (name == OSSL_PKEY_PARAM_PUB_KEY || (!signs && name == OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY)) {
    uint8_t bytes[kEcxKeySize];
    return key.get_public_key(bytes) && OSSL_PARAM_set_octet_string(&param, bytes, sizeof bytes);
  }
  if (name == OSSL_PKEY_PARAM_PRIV_KEY && key.has(kPrivatePart)) {
    return call_wiping(
        [&] { return OSSL_PARAM_set_octet_string(&param, key.private_key(), kEcxKeySize); });
  }
  // The empty name tells callers to pass the message itself.
  if (name == OSSL_PKEY_PARAM_MANDATORY_DIGEST && signs)
    return OSSL_PARAM_set_utf8_string(&param, "");
  // Category 0: no resistance to quantum computers.
  return name != kSecurityCategory || !host_is_at_least(3, 6) || OSSL_PARAM_set_int(&param, 0);
}

}  // namespace

bool EcxKey::import_from(int selection, const OSSL_PARAM params[]) {
  if (!(selection & kBothHalves)) return false;
  // The public key counts under any selection: X25519MLKEM768 imports one under kPrivatePart.
  const OSSL_PARAM* public_half = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY);
  const OSSL_PARAM* private_half = (selection & kPrivatePart)
                                       ? OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY)
                                       : nullptr;
  if (!public_half && !private_half) return raise_error(provider, Reason::missing_key);
  for (const OSSL_PARAM* half : {private_half, public_half}) {
    if (half && !holds_key_bytes(provider, *half)) return false;
  }
  if (public_half) set_public_key(bytes_of(*public_half));
  return !private_half || call_wiping([&] { return set_private_key(bytes_of(*private_half)); });
}

bool EcxKey::export_to(int selection, OSSL_CALLBACK* callback, void* argument) const {
  OSSL_PARAM params[] = {OSSL_PARAM_END, OSSL_PARAM_END, OSSL_PARAM_END};
  // These keys have no domain parameters. To compare them with another provider's key,
  // EVP_PKEY_parameters_eq must still be able to export them.
  if (!(selection & kBothHalves)) return selection == kDomainPart && callback(params, argument);
  uint8_t public_key[kEcxKeySize];
  if (!get_public_key(public_key)) return false;
  params[0] = OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PUB_KEY, public_key, kEcxKeySize);
  if (!(selection & kPrivatePart) || !private_key()) return callback(params, argument);
  params[1] =
      OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, private_key_.data(), kEcxKeySize);
  return call_wiping([&] { return callback(params, argument); });
}

bool EcxKey::get_params(OSSL_PARAM params[]) const {
  return answer_each(params, [&](OSSL_PARAM& param) { return answer(*this, param); });
}

bool EcxKey::set_params(const OSSL_PARAM params[]) {
  if (type != EcxType::x25519) return true;
  if (const auto* encoded = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY)) {
    if (!holds_key_bytes(provider, *encoded)) return false;
    private_key_.clear();
    set_public_key(bytes_of(*encoded));
  }
  // Nothing is ever fetched for a key, so its properties need only be well-typed.
  const OSSL_PARAM* properties = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PROPERTIES);
  return !properties || properties->data_type == OSSL_PARAM_UTF8_STRING ||
         refuse(provider, *properties);
}

}  // namespace limbslice
