#include "provider/sm2/exchange_options.h"

#include <openssl/core_names.h>
#include <openssl/obj_mac.h>

#include <algorithm>
#include <string_view>

#include "provider/base/wiping.h"
#include "provider/ec/kdf.h"
#include "provider/ec/plain_format.h"
#include "provider/glue/params.h"
#include "provider/sm2/common.h"

namespace limbslice {
namespace {

struct ForeignKey {
  const Provider& provider;
  EcPublic public_half{};
  Shared<EcPrivate> private_half{};
};

// Reads an EVP_PKEY of any provider and type. `selection` is EVP_PKEY_PUBLIC_KEY or
// EVP_PKEY_KEYPAIR.
bool read_foreign_key(const OSSL_PARAM& param, int selection, ForeignKey& key) {
  const void* pointer = nullptr;
  size_t size = 0;
  if (!OSSL_PARAM_get_octet_ptr(&param, &pointer, &size)) return refuse(key.provider, param);
  if (!pointer) return raise_error(key.provider, Reason::missing_static_key, param.key);

  OSSL_CALLBACK* read = [](const OSSL_PARAM params[], void* argument) -> int {
    auto& [provider, public_half, private_half] = *static_cast<ForeignKey*>(argument);
    if (!names_curve(kSm2Curve, params)) {
      public_half.problem = Reason::other_curve;
      return 1;
    }
    public_half = read_public(kSm2Curve, OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY));
    const OSSL_PARAM* scalar = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY);
    if (scalar) private_half = read_private(provider, kSm2Curve, *scalar);
    return !scalar || private_half;
  };
  return EVP_PKEY_export(static_cast<const EVP_PKEY*>(pointer), selection, read, &key) > 0 ||
         raise_error(key.provider, Reason::unreadable_key, param.key);
}

}  // namespace

const OSSL_PARAM* Sm2ExchangeOptions::settable() {
  static constexpr OSSL_PARAM kList[] = {
      OSSL_PARAM_int(LIMBSLICE_SM2_PARAM_INITIATOR, nullptr),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_SELF_ID, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_ID, nullptr, 0),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_SELF_ENC_KEY, nullptr, 0),
      OSSL_PARAM_octet_ptr(LIMBSLICE_SM2_PARAM_PEER_ENC_KEY, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_SELF_STATIC_PRIV, nullptr, 0),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_STATIC_PUB, nullptr, 0),
      OSSL_PARAM_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(LIMBSLICE_SM2_PARAM_DIGEST_PROPS, nullptr, 0),
      OSSL_PARAM_size_t(LIMBSLICE_SM2_PARAM_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(LIMBSLICE_SM2_PARAM_PEER_TAG, nullptr, 0),
      OSSL_PARAM_END};
  return kList;
}

// It goes on after a refusal, so that no later parameter keeps its old value unnoticed.
bool Sm2ExchangeOptions::set(const OSSL_PARAM params[]) {
  bool all_accepted = true;
  for (const OSSL_PARAM* param = params; param && param->key; param++) {
    all_accepted &= set_one(*param);
  }
  return set_digest(OSSL_PARAM_locate_const(params, LIMBSLICE_SM2_PARAM_DIGEST),
                    OSSL_PARAM_locate_const(params, LIMBSLICE_SM2_PARAM_DIGEST_PROPS)) &&
         all_accepted;
}

bool Sm2ExchangeOptions::set_one(const OSSL_PARAM& param) {
  const std::string_view name = param.key;
  const auto note = [&](Slot slot, bool accepted) { return refusals_.note(slot, accepted); };
  if (name == LIMBSLICE_SM2_PARAM_INITIATOR) return note(Slot::role, set_role(param));
  if (name == LIMBSLICE_SM2_PARAM_SELF_ID) return note(Slot::self_id, set_id(param, self_id));
  if (name == LIMBSLICE_SM2_PARAM_PEER_ID) return note(Slot::peer_id, set_id(param, peer_id));
  if (name == LIMBSLICE_SM2_PARAM_SELF_ENC_KEY) return note(Slot::self_key, set_self_key(param));
  if (name == LIMBSLICE_SM2_PARAM_SELF_STATIC_PRIV) {
    return note(Slot::self_key, set_self_scalar(param));
  }
  if (name == LIMBSLICE_SM2_PARAM_PEER_ENC_KEY) return note(Slot::peer_key, set_peer_key(param));
  if (name == LIMBSLICE_SM2_PARAM_PEER_STATIC_PUB) {
    peer_static_public = read_public(kSm2Curve, &param);
    return note(Slot::peer_key, is_usable(provider_, peer_static_public, param.key));
  }
  if (name == LIMBSLICE_SM2_PARAM_OUTLEN) return note(Slot::length, set_key_length(param));
  if (name == LIMBSLICE_SM2_PARAM_PEER_TAG) {
    return note(Slot::tag, peer_tag.emplace().assign(param) || refuse(provider_, param));
  }
  return true;
}

bool Sm2ExchangeOptions::set_role(const OSSL_PARAM& param) {
  int value = 0;
  if (!OSSL_PARAM_get_int(&param, &value)) return refuse(provider_, param);
  is_initiator = value != 0;
  return true;
}

bool Sm2ExchangeOptions::set_id(const OSSL_PARAM& param, Octets& id) const {
  if (!id.assign(param)) return refuse(provider_, param);
  return id.view().size() <= LIMBSLICE_SM2_MAX_ID_LENGTH ||
         raise_error(provider_, Reason::id_too_long, param.key);
}

bool Sm2ExchangeOptions::set_self_key(const OSSL_PARAM& param) {
  ForeignKey key{provider_};
  const bool was_read = read_foreign_key(param, EVP_PKEY_KEYPAIR, key);
  self_static_private = key.private_half;
  self_static_public = key.public_half;
  return was_read && check_self_key(param.key);
}

bool Sm2ExchangeOptions::set_self_scalar(const OSSL_PARAM& param) {
  self_static_private = {};
  self_static_public = {};
  if (param.data_type != OSSL_PARAM_OCTET_STRING) return refuse(provider_, param);
  if (!param.data || param.data_size != kSm2ScalarSize) {
    return raise_error(provider_, Reason::bad_key_length, "self-static-priv takes 32 bytes");
  }
  self_static_private = make_private(provider_, kSm2Curve);
  if (!self_static_private) return false;
  EcPrivate& half = *self_static_private;
  const auto read = [&] {
    std::memcpy(half.scalar.data(), param.data, kSm2ScalarSize);
    return kSm2KeyChecks.scalar_is_valid(half.scalar.data());
  };
  if (!call_wiping(read)) half.problem = Reason::bad_scalar;
  return check_self_key(param.key);
}

bool Sm2ExchangeOptions::check_self_key(const char* role) {
  return complete_pair(provider_, kSm2Curve, self_static_private, self_static_public, role);
}

bool Sm2ExchangeOptions::set_peer_key(const OSSL_PARAM& param) {
  ForeignKey key{provider_};
  const bool was_read = read_foreign_key(param, EVP_PKEY_PUBLIC_KEY, key);
  peer_static_public = key.public_half;
  return was_read && is_usable(provider_, peer_static_public, param.key);
}

bool Sm2ExchangeOptions::set_key_length(const OSSL_PARAM& param) {
  if (!OSSL_PARAM_get_size_t(&param, &key_length)) return refuse(provider_, param);
  return key_length == 0 || has_key_length();
}

// `openssl pkeyutl` sets the name and the properties in separate calls, and either may come first.
// So the properties are kept, and a change of them fetches the current digest again.
bool Sm2ExchangeOptions::set_digest(const OSSL_PARAM* name, const OSSL_PARAM* properties) {
  if (!name && !properties) return true;
  Text text;
  const bool accepted =
      (!properties || digest_properties_.assign(*properties) || refuse(provider_, *properties)) &&
      (!name || text.assign(*name) || refuse(provider_, *name));
  SharedDigest fetched;
  if (accepted) {
    fetched =
        fetch_kdf_digest(provider_, name ? text.get() : digest_name(), digest_properties_.get());
  }
  if (fetched) digest = fetched;
  if (name) refusals_.note(Slot::digest, bool(fetched));
  if (properties) refusals_.note(Slot::properties, bool(fetched));
  return bool(fetched);
}

const char* Sm2ExchangeOptions::digest_name() const {
  return digest ? EVP_MD_get0_name(digest.get()) : SN_sm3;
}

bool Sm2ExchangeOptions::has_key_length() const {
  if (key_length == 0) return raise_error(provider_, Reason::missing_key_length);
  return key_length <= LIMBSLICE_SM2_MAX_KEY_LENGTH || raise_error(provider_, Reason::key_too_long);
}

bool Sm2ExchangeOptions::complete() {
  if (!refusals_.none_stands(provider_)) return false;
  if (!self_static_private) {
    return raise_error(provider_, Reason::missing_static_key, "self-enc-key or self-static-priv");
  }
  if (!peer_static_public.is_present()) {
    return raise_error(provider_, Reason::missing_static_key, "peer-enc-key or peer-static-pub");
  }
  if (!digest) digest = fetch_inner_digest(provider_, SN_sm3, nullptr);
  return bool(digest);
}

}  // namespace limbslice
