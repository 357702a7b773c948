// Plain ECDH for keys of type curveSM2, with the parameters of the default provider's ECDH.
#include <openssl/core_names.h>
#include <openssl/params.h>

#include <algorithm>
#include <cstring>
#include <string_view>

#include "provider/core/dispatch.h"
#include "provider/core/params.h"
#include "provider/core/text_param.h"
#include "provider/ec/exchange.h"
#include "provider/queue/submit.h"
#include "provider/sm2/family.h"

namespace limbslice {
namespace {

constexpr size_t kSecretSize = 32;

struct Ecdh : Sm2Agreement {
  int cofactor_mode = 0;  // changes nothing: the cofactor is 1
  bool uses_kdf = false;
  Octets info{};

  static inline const OSSL_PARAM kSettable[] = {
      OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(OSSL_EXCHANGE_PARAM_KDF_UKM, nullptr, 0),
      OSSL_PARAM_END};
  static inline const OSSL_PARAM kGettable[] = {
      OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, nullptr),
      OSSL_PARAM_octet_ptr(OSSL_EXCHANGE_PARAM_KDF_UKM, nullptr, 0),
      OSSL_PARAM_END};

  bool set_params(const OSSL_PARAM params[]);
  bool get_params(OSSL_PARAM params[]) const;
  bool derive(uint8_t* out, size_t& out_size, size_t capacity) const;
};

bool Ecdh::set_params(const OSSL_PARAM params[]) {
  const auto find = [&](const char* name) { return OSSL_PARAM_locate_const(params, name); };
  if (const OSSL_PARAM* param = find(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE)) {
    int mode = 0;
    if (!OSSL_PARAM_get_int(param, &mode) || mode < -1 || mode > 1) {
      return raise_error(provider, Reason::bad_parameter, param->key);
    }
    cofactor_mode = std::max(mode, 0);
  }
  if (const OSSL_PARAM* param = find(OSSL_EXCHANGE_PARAM_KDF_TYPE)) {
    const OwnedText type = read_text(provider, *param);
    if (!type) return false;
    if (*type && std::string_view(type.get()) != OSSL_KDF_NAME_X963KDF) {
      return raise_error(provider, Reason::bad_parameter, param->key);
    }
    uses_kdf = *type;
  }
  OwnedText properties;
  if (const OSSL_PARAM* param = find(OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS)) {
    properties = read_text(provider, *param);
    if (!properties) return false;
  }
  const OSSL_PARAM* ukm = find(OSSL_EXCHANGE_PARAM_KDF_UKM);
  return set_digest(find(OSSL_EXCHANGE_PARAM_KDF_DIGEST), properties.get()) &&
         set_key_length(find(OSSL_EXCHANGE_PARAM_KDF_OUTLEN)) &&
         (!ukm || info.assign(*ukm) || raise_error(provider, Reason::bad_parameter, ukm->key));
}

bool Ecdh::get_params(OSSL_PARAM params[]) const {
  OSSL_PARAM* ukm = OSSL_PARAM_locate(params, OSSL_EXCHANGE_PARAM_KDF_UKM);
  return answer_int(params, OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, cofactor_mode) &&
         answer_text(params, OSSL_EXCHANGE_PARAM_KDF_TYPE, uses_kdf ? OSSL_KDF_NAME_X963KDF : "") &&
         answer_text(params, OSSL_EXCHANGE_PARAM_KDF_DIGEST,
                     digest ? EVP_MD_get0_name(digest.get()) : "") &&
         answer_size(params, OSSL_EXCHANGE_PARAM_KDF_OUTLEN, key_length) &&
         (!ukm || OSSL_PARAM_set_octet_ptr(ukm, info.view().data(), info.view().size()));
}

// Without a KDF a short buffer gets the start of the secret, as in the default provider.
bool Ecdh::derive(uint8_t* out, size_t& out_size, size_t capacity) const {
  if ((out || !uses_kdf) && !is_usable(provider, peer, "the peer's key")) return false;
  if (!out) {
    out_size = uses_kdf ? key_length : kSecretSize;
    return true;
  }
  if (uses_kdf) {
    if (capacity < key_length) return raise_error(provider, Reason::buffer_too_small);
    if (key_length == 0) return raise_error(provider, Reason::missing_key_length);
    if (!digest) return raise_error(provider, Reason::digest_failed, "kdf-digest is not set");
  }
  if (!is_usable(provider, own->private_half())) return false;

  Wiped<limbslice_sm2_ecdh_request> request;
  std::memcpy(request.private_key, own->private_half().scalar, sizeof request.private_key);
  std::memcpy(request.peer_public_key, peer.point, sizeof request.peer_public_key);
  Ecdh kept = *this;  // the context may be gone after a pause
  kept.own = {};
  if (!check_status(kept.provider, submit<Sm2Ecdh>(kept.provider, request))) {
    return false;
  }

  const std::span<const uint8_t> x(request.shared_point, kSecretSize);
  const size_t size = kept.uses_kdf ? kept.key_length : std::min(capacity, x.size());
  if (!kept.uses_kdf) {
    std::memcpy(out, x.data(), size);
  } else if (!expand_key(kept.provider, kept.digest.get(), {x}, kept.info.view(), {out, size})) {
    return false;
  }
  out_size = size;
  return true;
}

}  // namespace

const OSSL_DISPATCH kCurveSm2Exchange[] = {
    LIMBSLICE_SM2_AGREEMENT_FUNCTIONS(Sm2AgreementFunctions<Ecdh>)};

}  // namespace limbslice
