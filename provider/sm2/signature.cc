// SM2 signatures (GB/T 32918.2) with SM3, over a message or over its digest.
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/obj_mac.h>
#include <openssl/params.h>
#include <openssl/prov_ssl.h>

#include <array>
#include <cstring>

#include "provider/core/dispatch.h"
#include "provider/core/hasher.h"
#include "provider/core/host_version.h"
#include "provider/core/params.h"
#include "provider/core/text_param.h"
#include "provider/ec/der.h"
#include "provider/ec/key.h"
#include "provider/pool/key_pool.h"
#include "provider/queue/submit.h"
#include "provider/sm2/family.h"
#include "provider/sm2/identity.h"

namespace limbslice {
namespace {

constexpr size_t kDigestSize = 32;
// One less than the format allows, as in the default provider.
constexpr size_t kMaxIdLength = LIMBSLICE_SM2_MAX_ID_LENGTH - 1;
// A nonce is refused with probability 2^-254, so even a second refusal means a broken generator.
constexpr int kNonceAttempts = 4;
// SEQUENCE { OID 1.2.156.10197.1.501 }: SM2 with SM3.
constexpr uint8_t kAlgorithmId[] = {0x30, 0x0a, 0x06, 0x08, 0x2a, 0x81,
                                    0x1c, 0xcf, 0x55, 0x01, 0x83, 0x75};
constexpr const char* kTlsVersion = "tls-version";

// OpenSSL 4.0 has the standard's default ID, and the ID of RFC 8998; before it, the ID is empty.
bool host_knows_ids() { return host_is_at_least(4, 0); }

enum class Stage : uint8_t { prehashed, before_message, in_message };

struct Signing {
  Provider& provider;
  Octets id;
  Shared<Sm2Key> key{};
  Stage stage = Stage::prehashed;
  bool verifies = false;
  Hasher hasher{};
};

Signing& signing_of(void* context) { return *static_cast<Signing*>(context); }

void* new_context(void* provctx, const char* /*properties*/) {
  Provider& provider = provider_of(provctx);
  const Octets id = host_knows_ids() ? Octets(text_bytes(LIMBSLICE_SM2_DEFAULT_ID)) : Octets();
  Signing* signing = create<Signing>(provider, id);
  if (!signing) raise_error(provider, Reason::out_of_memory);
  return signing;
}

void free_context(void* context) { destroy(static_cast<Signing*>(context)); }

void* duplicate(void* context) {
  const Signing& original = signing_of(context);
  Owned<Signing> copy(create<Signing>(original.provider, original.id, original.key, original.stage,
                                      original.verifies));
  if (copy && (!original.hasher.ok() || copy->hasher.start_from(original.hasher).ok())) {
    return copy.release();
  }
  raise_error(original.provider, Reason::out_of_memory);
  return nullptr;
}

bool is_sm3(Provider& provider, const char* name) {
  if (std::strcmp(name, SN_sm3) == 0) return true;
  const EVP_MD* sm3 = fetch_sm3(provider);
  return sm3 && (EVP_MD_is_a(sm3, name) || raise_error(provider, Reason::wrong_digest, name));
}

// An ID overrides a TLS version beside it.
bool set_id(Signing& signing, const OSSL_PARAM params[]) {
  const OSSL_PARAM* id = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_DIST_ID);
  const OSSL_PARAM* tls = host_knows_ids() ? OSSL_PARAM_locate_const(params, kTlsVersion) : nullptr;
  if (!id && !tls) return true;
  if (signing.stage != Stage::before_message) {
    return raise_error(signing.provider, Reason::id_too_late);
  }
  unsigned version = 0;
  if (id ? !signing.id.assign(*id) : !OSSL_PARAM_get_uint(tls, &version)) {
    return raise_error(signing.provider, Reason::bad_parameter, (id ? id : tls)->key);
  }
  if (version == TLS1_3_VERSION) signing.id = Octets(text_bytes("TLSv1.3+GM+Cipher+Suite"));
  return true;
}

int set_params(void* context, const OSSL_PARAM params[]) {
  Signing& signing = signing_of(context);
  if (!params) return 1;
  if (!set_id(signing, params)) return 0;
  if (const OSSL_PARAM* param = OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST_SIZE)) {
    size_t size = 0;
    if (!OSSL_PARAM_get_size_t(param, &size) || size != kDigestSize) {
      return raise_error(signing.provider, Reason::wrong_digest, param->key);
    }
  }
  const OSSL_PARAM* digest = OSSL_PARAM_locate_const(params, OSSL_SIGNATURE_PARAM_DIGEST);
  const OwnedText name = digest ? read_text(signing.provider, *digest) : nullptr;
  return !digest || (name && is_sm3(signing.provider, name.get()));
}

int get_params(void* context, OSSL_PARAM params[]) {
  // Only a message has an algorithm identifier.
  const size_t size = signing_of(context).stage == Stage::prehashed ? 0 : sizeof kAlgorithmId;
  return answer_octets(params, OSSL_SIGNATURE_PARAM_ALGORITHM_ID,
                       {size ? kAlgorithmId : nullptr, size}) &&
         answer_size(params, OSSL_SIGNATURE_PARAM_DIGEST_SIZE, kDigestSize) &&
         answer_text(params, OSSL_SIGNATURE_PARAM_DIGEST, SN_sm3);
}

const OSSL_PARAM* settable_params(void* /*context*/, void* /*provctx*/) {
  static const OSSL_PARAM kList[] = {
      OSSL_PARAM_uint(kTlsVersion, nullptr),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0),
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_DIST_ID, nullptr, 0), OSSL_PARAM_END};
  return host_knows_ids() ? kList : kList + 1;
}

const OSSL_PARAM* gettable_params(void* /*context*/, void* /*provctx*/) {
  static const OSSL_PARAM kList[] = {
      OSSL_PARAM_octet_string(OSSL_SIGNATURE_PARAM_ALGORITHM_ID, nullptr, 0),
      OSSL_PARAM_size_t(OSSL_SIGNATURE_PARAM_DIGEST_SIZE, nullptr),
      OSSL_PARAM_utf8_string(OSSL_SIGNATURE_PARAM_DIGEST, nullptr, 0), OSSL_PARAM_END};
  return kList;
}

int init(void* context, void* key, const OSSL_PARAM params[]) {
  Signing& signing = signing_of(context);
  if (key) signing.key = Shared<Sm2Key>::also(&sm2_key_of(key));
  if (!signing.key) return raise_error(signing.provider, Reason::missing_key);
  return set_params(context, params);
}

// ---- Over a digest ----

int sign(void* context, uint8_t* out, size_t* out_size, size_t capacity, const uint8_t* digest,
         size_t digest_size) {
  Provider& provider = signing_of(context).provider;
  const Sm2Key& key = *signing_of(context).key;
  if (key.is_on_other_curve()) {
    const OwnedKeyContext stock = key.twin_context();
    *out_size = capacity;
    return stock && EVP_PKEY_sign_init(stock.get()) > 0 &&
           EVP_PKEY_sign(stock.get(), out, out_size, digest, digest_size) > 0;
  }
  if (!out) {
    *out_size = kSm2MaxSignatureSize;
    return 1;
  }
  if (capacity < kSm2MaxSignatureSize) return raise_error(provider, Reason::buffer_too_small);
  if (digest_size != kDigestSize) return raise_error(provider, Reason::wrong_digest_length);
  if (!is_usable(provider, key.private_half())) return 0;

  Wiped<Sm2SigningKey> signing_key;
  key.get_signing_key(signing_key);
  Wiped<limbslice_sm2_keygen_request> nonce;
  uint8_t r_and_s[64];
  for (int attempt = 0; attempt < kNonceAttempts; attempt++) {
    if (!take_sm2_nonce(provider, nonce)) return 0;
    const limbslice_status status = sm2_finish_signature(r_and_s, signing_key, digest, nonce);
    if (status == LIMBSLICE_BAD_NONCE) continue;
    if (!check_status(provider, status)) return 0;
    *out_size = encode_sm2_signature(r_and_s, out);
    return 1;
  }
  return raise_error(provider, Reason::random_failed);
}

// As in the default provider: -1 for a bad encoding, and no error for a plain mismatch.
int verify(void* context, const uint8_t* signature, size_t signature_size, const uint8_t* digest,
           size_t digest_size) {
  Provider& provider = signing_of(context).provider;
  const Sm2Key& key = *signing_of(context).key;
  if (key.is_on_other_curve()) {
    const OwnedKeyContext stock = key.twin_context();
    if (!stock || EVP_PKEY_verify_init(stock.get()) <= 0) return 0;
    return EVP_PKEY_verify(stock.get(), signature, signature_size, digest, digest_size);
  }
  if (digest_size != kDigestSize) return raise_error(provider, Reason::wrong_digest_length);

  limbslice_sm2_verify_request request{};
  if (!signature || !decode_sm2_signature({signature, signature_size}, request.signature)) {
    raise_error(provider, Reason::bad_signature_encoding);
    return -1;
  }
  if (!sm2_scalar_is_valid(request.signature) || !sm2_scalar_is_valid(request.signature + 32)) {
    return raise_error(provider, Reason::bad_signature, "r or s is out of range");
  }
  if (!is_usable(provider, key.public_half())) return 0;
  std::memcpy(request.public_key, key.public_half().point, sizeof request.public_key);
  std::memcpy(request.digest, digest, sizeof request.digest);
  const limbslice_status status = submit<Sm2Verify>(provider, request);
  return status != LIMBSLICE_BAD_SIGNATURE && check_status(provider, status);
}

// ---- Over a message ----

template <bool kVerifies>
int init_message(void* context, const char* digest, void* key, const OSSL_PARAM params[]) {
  Signing& signing = signing_of(context);
  signing.stage = Stage::before_message;
  signing.verifies = kVerifies;
  return init(context, key, params) && (!digest || is_sm3(signing.provider, digest));
}

bool start_in_stock(const Signing& signing, EVP_MD_CTX* stock) {
  const auto id = signing.id.view();
  const OSSL_PARAM params[] = {
      OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_DIST_ID, const_cast<uint8_t*>(id.data()), id.size()),
      OSSL_PARAM_END};
  EVP_PKEY_CTX* options = nullptr;
  return (signing.verifies ? EVP_DigestVerifyInit_ex : EVP_DigestSignInit_ex)(
             stock, &options, SN_sm3, signing.provider.library, kOtherProviders,
             signing.key->twin(), nullptr) > 0 &&
         EVP_PKEY_CTX_set_params(options, params) > 0;
}

// The digest is SM3(Z || message), and the ID in Z may change until the message starts.
bool start_message(Signing& signing) {
  if (signing.stage != Stage::before_message) return true;
  Provider& provider = signing.provider;
  const Sm2Key& key = *signing.key;
  if (signing.id.view().size() > kMaxIdLength) return raise_error(provider, Reason::id_too_long);
  if (key.is_on_other_curve()) {
    signing.hasher.start_with([&](EVP_MD_CTX* stock) { return start_in_stock(signing, stock); });
  } else {
    const EVP_MD* sm3 = fetch_sm3(provider);
    uint8_t z[kDigestSize];
    if (!sm3 || !is_usable(provider, key.public_half()) ||
        !hash_sm2_identity(provider, signing.hasher, sm3, signing.id.view(),
                           key.public_half().point, z)) {
      return false;
    }
    signing.hasher.start(sm3).add({z});
  }
  signing.stage = Stage::in_message;
  return true;
}

int update(void* context, const uint8_t* data, size_t size) {
  Signing& signing = signing_of(context);
  return start_message(signing) && (signing.hasher.add({{data, size}}).ok() ||
                                    raise_error(signing.provider, Reason::digest_failed));
}

bool finish_digest(Signing& signing, uint8_t digest[kDigestSize]) {
  return signing.hasher.finish(digest) || raise_error(signing.provider, Reason::digest_failed);
}

int finish_signing(void* context, uint8_t* out, size_t* out_size, size_t capacity) {
  Signing& signing = signing_of(context);
  uint8_t digest[kDigestSize] = {};
  if (out) {
    if (!update(context, nullptr, 0)) return 0;
    if (signing.key->is_on_other_curve()) {
      *out_size = capacity;
      return EVP_DigestSignFinal(signing.hasher.context(), out, out_size);
    }
    if (!finish_digest(signing, digest)) return 0;
  }
  return sign(context, out, out_size, capacity, digest, sizeof digest);
}

int finish_verifying(void* context, const uint8_t* signature, size_t size) {
  Signing& signing = signing_of(context);
  if (!update(context, nullptr, 0)) return 0;
  if (signing.key->is_on_other_curve()) {
    return EVP_DigestVerifyFinal(signing.hasher.context(), signature, size);
  }
  uint8_t digest[kDigestSize];
  if (!finish_digest(signing, digest)) return 0;
  return verify(context, signature, size, digest, sizeof digest);
}

}  // namespace

const OSSL_DISPATCH kSm2Signature[] = {
    LIMBSLICE_DISPATCH(SIGNATURE_NEWCTX, signature_newctx, new_context),
    LIMBSLICE_DISPATCH(SIGNATURE_FREECTX, signature_freectx, free_context),
    LIMBSLICE_DISPATCH(SIGNATURE_DUPCTX, signature_dupctx, duplicate),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN_INIT, signature_sign_init, init),
    LIMBSLICE_DISPATCH(SIGNATURE_SIGN, signature_sign, sign),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY_INIT, signature_verify_init, init),
    LIMBSLICE_DISPATCH(SIGNATURE_VERIFY, signature_verify, verify),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_INIT, signature_digest_sign_init, init_message<false>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_UPDATE, signature_digest_sign_update, update),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_SIGN_FINAL, signature_digest_sign_final, finish_signing),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_INIT, signature_digest_verify_init,
                       init_message<true>),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_UPDATE, signature_digest_verify_update, update),
    LIMBSLICE_DISPATCH(SIGNATURE_DIGEST_VERIFY_FINAL, signature_digest_verify_final,
                       finish_verifying),
    LIMBSLICE_DISPATCH(SIGNATURE_GET_CTX_PARAMS, signature_get_ctx_params, get_params),
    LIMBSLICE_DISPATCH(SIGNATURE_GETTABLE_CTX_PARAMS, signature_gettable_ctx_params,
                       gettable_params),
    LIMBSLICE_DISPATCH(SIGNATURE_SET_CTX_PARAMS, signature_set_ctx_params, set_params),
    LIMBSLICE_DISPATCH(SIGNATURE_SETTABLE_CTX_PARAMS, signature_settable_ctx_params,
                       settable_params),
    LIMBSLICE_DISPATCH_END};

}  // namespace limbslice
