#include "provider/ec/ecdh_options.h"

#include <openssl/core_names.h>

#include <algorithm>
#include <string_view>

#include "provider/base/host_version.h"
#include "provider/ec/kdf.h"
#include "provider/glue/params.h"

namespace limbslice {
namespace {

// Before OpenSSL 3.4, SHAKE passes for a digest of its default length.
SharedDigest fetch_for_ecdh(const Provider& provider, const char* name, const char* properties) {
  if (!host_is_at_least(3, 4)) {
    SharedDigest digest = fetch_digest(provider, name, properties);
    if (!digest || (size_of(digest) > 0 && size_of(digest) <= EVP_MAX_MD_SIZE)) return digest;
  }
  return fetch_kdf_digest(provider, name, properties);
}

}  // namespace

bool EcdhOptions::set(const Provider& provider, const OSSL_PARAM params[]) {
  bool all_accepted = true;
  const auto take = [&](Slot slot, const char* name, const auto& read) {
    const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, name);
    if (param) all_accepted &= refusals.note_keeping_default(slot, read(*param));
  };
  take(Slot::cofactor_mode, OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE,
       [&](const OSSL_PARAM& param) {
         int mode = 0;
         if (!OSSL_PARAM_get_int(&param, &mode) || mode < -1 || mode > 1)
           return refuse(provider, param);
         cofactor_mode = std::max(mode, 0);
         return true;
       });
  take(Slot::kdf_type, OSSL_EXCHANGE_PARAM_KDF_TYPE, [&](const OSSL_PARAM& param) {
    Text text;
    if (!text.assign(param)) return refuse(provider, param);
    const std::string_view type = text.get();
    if (!type.empty() && type != OSSL_KDF_NAME_X963KDF) return refuse(provider, param);
    uses_kdf = !type.empty();
    return true;
  });
  take(Slot::digest, OSSL_EXCHANGE_PARAM_KDF_DIGEST, [&](const OSSL_PARAM& param) {
    const OSSL_PARAM* query = OSSL_PARAM_locate_const(params, OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS);
    Text name, properties;
    if (!name.assign(param)) return refuse(provider, param);
    if (query && !properties.assign(*query)) return refuse(provider, *query);
    digest = fetch_for_ecdh(provider, name.get(), properties.get());
    return bool(digest);
  });
  take(Slot::key_length, OSSL_EXCHANGE_PARAM_KDF_OUTLEN, [&](const OSSL_PARAM& param) {
    return OSSL_PARAM_get_size_t(&param, &key_length) || refuse(provider, param);
  });
  take(Slot::info, OSSL_EXCHANGE_PARAM_KDF_UKM,
       [&](const OSSL_PARAM& param) { return info.assign(param) || refuse(provider, param); });
  return all_accepted;
}

bool EcdhOptions::get(OSSL_PARAM params[]) const {
  OSSL_PARAM* ukm = OSSL_PARAM_locate(params, OSSL_EXCHANGE_PARAM_KDF_UKM);
  return answer_int(params, OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, cofactor_mode) &&
         answer_text(params, OSSL_EXCHANGE_PARAM_KDF_TYPE, uses_kdf ? OSSL_KDF_NAME_X963KDF : "") &&
         answer_text(params, OSSL_EXCHANGE_PARAM_KDF_DIGEST,
                     digest ? EVP_MD_get0_name(digest.get()) : "") &&
         answer_size(params, OSSL_EXCHANGE_PARAM_KDF_OUTLEN, key_length) &&
         (!ukm || OSSL_PARAM_set_octet_ptr(ukm, info.view().data(), info.view().size()));
}

const OSSL_PARAM* EcdhOptions::settable() {
  static constexpr OSSL_PARAM kList[] = {
      OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST_PROPS, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, nullptr),
      OSSL_PARAM_octet_string(OSSL_EXCHANGE_PARAM_KDF_UKM, nullptr, 0),
      OSSL_PARAM_END};
  return kList;
}

const OSSL_PARAM* EcdhOptions::gettable() {
  static constexpr OSSL_PARAM kList[] = {
      OSSL_PARAM_int(OSSL_EXCHANGE_PARAM_EC_ECDH_COFACTOR_MODE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_TYPE, nullptr, 0),
      OSSL_PARAM_utf8_string(OSSL_EXCHANGE_PARAM_KDF_DIGEST, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_EXCHANGE_PARAM_KDF_OUTLEN, nullptr),
      OSSL_PARAM_octet_ptr(OSSL_EXCHANGE_PARAM_KDF_UKM, nullptr, 0),
      OSSL_PARAM_END};
  return kList;
}

}  // namespace limbslice
