#include "provider/ec/ecdsa_options.h"

#include <openssl/core_names.h>
#include <openssl/obj_mac.h>

#include <array>
#include <cstring>

#include "provider/glue/params.h"

namespace limbslice {
namespace {

constexpr const char* kNonceType = "nonce-type";  // from OpenSSL 3.2 on

constinit const StockAlgorithm kStockEcdsa(OSSL_OP_SIGNATURE, "ECDSA");

// The last arc of ecdsa-with-SHA224 and its kin, or 0 for a digest outside SHA-2.
uint8_t sha2_arc(const SharedDigest& digest) {
  switch (digest ? EVP_MD_get_type(digest.get()) : NID_undef) {
    case NID_sha224:
      return 1;
    case NID_sha256:
      return 2;
    case NID_sha384:
      return 3;
    case NID_sha512:
      return 4;
    default:
      return 0;
  }
}

}  // namespace

bool EcdsaOptions::set_query(const char* query) {
  return !query || query_.assign(query_for_inner_digest(provider_, SN_sha256, query)) ||
         raise_error(provider_, Reason::out_of_memory);
}

// False changes nothing and raises no error.
bool EcdsaOptions::take_sha2(const char* name, const Text& properties) {
  if (digest_is_fixed_) return false;
  SharedDigest digest(
      without_errors([&] { return EVP_MD_fetch(provider_.library, name, properties.get()); }));
  if (sha2_arc(digest) == 0) return false;
  digest_size_ = size_of(digest);
  digest_ = std::move(digest);
  digest_properties_ = properties;
  return true;
}

ServedBy EcdsaOptions::init(SignatureCall call, const char* digest, const OSSL_PARAM params[]) {
  if (key->is_on_other_curve() || key->has_host_method() || !key->has(kDomainPart))
    return ServedBy::stock;
  if (variant_.digest) digest = variant_.digest;
  if (!is_empty(params) || (digest && !take_sha2(digest, query_))) {
    const StockContext stock = call_ == SignatureCall::none ? new_stock_context() : mirror();
    if (!stock) return ServedBy::nobody;
    const bool accepted = init_stock_signature(stock, call, digest, key->stock_key(), params) > 0;
    if (!read_back(stock, digest, params) || !accepted) return ServedBy::nobody;
  }
  call_ = call;
  digest_is_fixed_ |= variant_.digest || names_digest(call);
  const bool can_hash = digest_ && has_fixed_size(digest_);
  return !takes_message(call) || can_hash ? ServedBy::us : ServedBy::stock;
}

bool EcdsaOptions::set_params(const OSSL_PARAM params[]) {
  if (is_empty(params)) return true;
  if (is_only(params, OSSL_SIGNATURE_PARAM_DIGEST)) {
    Text name;
    if (without_errors([&] { return name.assign(*params); }) && take_sha2(name.get(), {})) {
      return true;
    }
  }
  const StockContext stock = mirror();
  if (!stock) return false;
  const auto set = LIMBSLICE_STOCK(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params);
  const bool accepted = stock.call(set, params) > 0;
  return read_back(stock, nullptr, params) && accepted;  // a failure may have changed some
}

bool EcdsaOptions::get_params(OSSL_PARAM params[]) const {
  if (is_only(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID) && sha2_arc(digest_) != 0) {
    // SEQUENCE { OID 1.2.840.10045.4.3.arc }
    const uint8_t id[] = {0x30, 0x0a, 0x06, 0x08, 0x2a, 0x86,
                          0x48, 0xce, 0x3d, 0x04, 0x03, sha2_arc(digest_)};
    return OSSL_PARAM_set_octet_string(params, id, sizeof id);
  }
  const StockContext stock = mirror();
  const auto get = LIMBSLICE_STOCK(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params);
  return stock && stock.call(get, params) > 0;
}

// `digest` and `params` are what `stock` was last given. It does not tell a digest's properties.
bool EcdsaOptions::read_back(const StockContext& stock, const char* digest,
                             const OSSL_PARAM params[]) {
  char name[80] = {};
  OSSL_PARAM asked[] = {OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, name, sizeof name - 1),
                        OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, &digest_size_),
                        OSSL_PARAM_uint(kNonceType, &nonce_type_), OSSL_PARAM_END};
  const auto get = LIMBSLICE_STOCK(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params);
  if (stock.call(get, asked) <= 0) return false;
  const bool was_named = digest || OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST);
  if (digest_is_fixed_ || !was_named || name[0] == '\0') return true;

  Text properties = digest ? query_ : Text();
  const OSSL_PARAM* given = OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_PROPERTIES);
  if (!digest && given && !without_errors([&] { return properties.assign(*given); })) return false;
  SharedDigest fetched(
      without_errors([&] { return EVP_MD_fetch(provider_.library, name, properties.get()); }));
  if (!fetched) return false;  // then so did stock, which has said why
  digest_ = std::move(fetched);
  digest_properties_ = properties;
  return true;
}

StockContext EcdsaOptions::new_stock_context() const {
  return {provider_, variant_.stock, query_.get()};
}

StockContext EcdsaOptions::make_mirror(const StockAlgorithm& algorithm, SignatureCall call) const {
  size_t size = digest_size_;
  unsigned nonce_type = nonce_type_;
  std::array<OSSL_PARAM, 5> params = {OSSL_PARAM_construct_uint(kNonceType, &nonce_type)};
  auto* next = params.begin() + 1;
  if (&algorithm == &kStockEcdsa || !variant_.digest) {
    *next++ = OSSL_PARAM_construct_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, &size);
    const char* properties = digest_properties_.get();
    if (digest_) *next++ = text_param(OSSL_SIGNATURE_PARAM_DIGEST, EVP_MD_get0_name(digest_.get()));
    if (properties) *next++ = text_param(OSSL_SIGNATURE_PARAM_PROPERTIES, properties);
  }
  StockContext stock(provider_, algorithm, query_.get());
  if (init_stock_signature(stock, call, nullptr, key->stock_key(), params.data()) > 0) return stock;
  return {};
}

StockContext EcdsaOptions::mirror_for_message() const { return make_mirror(variant_.stock, call_); }

StockContext EcdsaOptions::mirror_for_digest() const {
  using enum SignatureCall;
  const bool signs = call_ == sign || call_ == digest_sign || call_ == sign_message;
  return make_mirror(kStockEcdsa, signs ? sign : verify);
}

}  // namespace limbslice
