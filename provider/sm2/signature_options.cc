#include "provider/sm2/signature_options.h"

#include <openssl/core_names.h>
#include <openssl/obj_mac.h>
#include <openssl/prov_ssl.h>

#include "limbslice/sm2.h"
#include "provider/base/host_version.h"
#include "provider/glue/params.h"
#include "provider/sm2/common.h"

namespace limbslice {
namespace {

constinit const StockAlgorithm kStockSignature(OSSL_OP_SIGNATURE, SN_sm2);

// One less than the format allows, as in the default provider.
constexpr size_t kMaxIdLength = LIMBSLICE_SM2_MAX_ID_LENGTH - 1;
constexpr Reason kIdTooLarge = sm2_reason(111);
// SEQUENCE { OID 1.2.156.10197.1.501 }: SM2 with SM3.
constexpr uint8_t kAlgorithmId[] = {0x30, 0x0a, 0x06, 0x08, 0x2a, 0x81,
                                    0x1c, 0xcf, 0x55, 0x01, 0x83, 0x75};
constexpr const char* kTlsVersion = "tls-version";

// OpenSSL 4.0 has the standard's default ID, and the ID of RFC 8998; before it, the ID is empty.
bool host_knows_ids() { return host_is_at_least(4, 0); }

}  // namespace

Sm2SignatureOptions::Sm2SignatureOptions(Provider& owner) : provider(owner) {
  if (host_knows_ids()) id = Octets(text_bytes(LIMBSLICE_SM2_DEFAULT_ID));
}

bool Sm2SignatureOptions::set_query(const char* query) {
  return query_.assign(query) || raise_error(provider, Reason::out_of_memory);
}

ServedBy Sm2SignatureOptions::init(SignatureCall call, const char* digest,
                                   const OSSL_PARAM params[]) {
  if (key->is_on_other_curve()) return ServedBy::stock;
  if (takes_message(call)) stage = Stage::before_message;
  const bool is_ready =
      set_params(params) && (!digest || is_sm3(digest)) && (!takes_message(call) || fetch_sm3());
  return is_ready ? ServedBy::us : ServedBy::nobody;
}

StockContext Sm2SignatureOptions::new_stock_context() const {
  return {provider, kStockSignature, query_for_inner_digest(provider, SN_sm3, query_.get())};
}

bool Sm2SignatureOptions::fetch_sm3() {
  if (!sm3_) sm3_ = fetch_inner_digest(provider, SN_sm3, query_.get());
  return bool(sm3_);
}

bool Sm2SignatureOptions::is_sm3(const char* name) {
  if (std::strcmp(name, SN_sm3) == 0) return true;
  return fetch_sm3() && (EVP_MD_is_a(sm3_.get(), name) ||
                         raise_error(provider, stock_reason(PROV_R_INVALID_DIGEST), name));
}

bool Sm2SignatureOptions::has_usable_id() const {
  return refusals_.none_stands(provider) &&
         (id.view().size() <= kMaxIdLength ||
          raise_error(provider, kIdTooLarge, text_of(Reason::id_too_long)));
}

// An ID overrides a TLS version beside it.
bool Sm2SignatureOptions::set_id(const OSSL_PARAM params[]) {
  const OSSL_PARAM* given = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_DIST_ID);
  const OSSL_PARAM* tls = host_knows_ids() ? OSSL_PARAM_locate_const(params, kTlsVersion) : nullptr;
  if (!given && !tls) return true;
  if (stage != Stage::before_message) return raise_error(provider, Reason::id_too_late);
  if (given)
    return refusals_.note_keeping_default(Slot::id, id.assign(*given)) || refuse(provider, *given);
  unsigned version = 0;
  if (!OSSL_PARAM_get_uint(tls, &version)) return refuse(provider, *tls);
  if (version != TLS1_3_VERSION) return true;
  id = Octets(text_bytes("TLSv1.3+GM+Cipher+Suite"));
  return refusals_.note(Slot::id, true);
}

bool Sm2SignatureOptions::set_params(const OSSL_PARAM params[]) {
  if (!params) return true;
  if (!set_id(params)) return false;
  if (const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST_SIZE)) {
    size_t size = 0;
    if (!OSSL_PARAM_get_size_t(param, &size) || size != kSm3Size) {
      return raise_error(provider, Reason::wrong_digest, param->key);
    }
  }
  const OSSL_PARAM* digest = OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST);
  Text name;
  return !digest || (name.assign(*digest) ? is_sm3(name.get()) : refuse(provider, *digest));
}

bool Sm2SignatureOptions::get_params(OSSL_PARAM params[]) const {
  // Only a message has an algorithm identifier.
  const size_t size = stage == Stage::prehashed ? 0 : sizeof kAlgorithmId;
  return answer_octets(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID,
                       {size ? kAlgorithmId : nullptr, size}) &&
         answer_size(params, OSSL_SIGNATURE_PARAM_DIGEST_SIZE, kSm3Size) &&
         answer_text(params, OSSL_SIGNATURE_PARAM_DIGEST, SN_sm3);
}

const OSSL_PARAM* Sm2SignatureOptions::settable() {
  static constexpr OSSL_PARAM kList[] = {
      OSSL_PARAM_uint(kTlsVersion, nullptr),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_DIST_ID, nullptr, 0), OSSL_PARAM_END};
  return host_knows_ids() ? kList : kList + 1;
}

const OSSL_PARAM* Sm2SignatureOptions::gettable() {
  static constexpr OSSL_PARAM kList[] = {
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0), OSSL_PARAM_END};
  return kList;
}

}  // namespace limbslice
