// Key management for X25519 and Ed25519. Keys move to and from other providers, and so to and from
// files, through import and export.
#include <openssl/core_names.h>
#include <openssl/params.h>

#include <cstring>

#include "provider/core/algorithms.h"
#include "provider/core/dispatch.h"
#include "provider/core/errors.h"
#include "provider/core/host_version.h"
#include "provider/core/memory.h"
#include "provider/core/params.h"
#include "provider/curve25519/generator.h"
#include "provider/curve25519/key.h"

namespace limbslice {
namespace {

constexpr int kPublic = OSSL_KEYMGMT_SELECT_PUBLIC_KEY;
constexpr int kPrivate = OSSL_KEYMGMT_SELECT_PRIVATE_KEY;
constexpr int kPair = OSSL_KEYMGMT_SELECT_KEYPAIR;

constexpr const char* kSecurityCategory = "security-category";

EcxKey& key_of(void* key) { return *static_cast<EcxKey*>(key); }
const EcxKey& key_of(const void* key) { return *static_cast<const EcxKey*>(key); }

template <EcxType kType>
void* new_key(void* provider) {
  return EcxKey::make(provider_of(provider), kType);
}

template <EcxType kType>
void* gen_init(void* provider, int selection, const OSSL_PARAM params[]) {
  return ecx_gen_init(provider_of(provider), kType, selection, params);
}

void free_key(void* key) {
  if (key != nullptr) key_of(key).release();
}

void* duplicate(const void* key, int selection) { return key_of(key).copy(selection); }

int has(const void* key, int selection) {
  return key != nullptr && ((selection & kPublic) == 0 || key_of(key).has_public_key()) &&
         ((selection & kPrivate) == 0 || key_of(key).private_key() != nullptr);
}

// Compares public keys if it can, and private keys otherwise.
int match(const void* first, const void* second, int selection) {
  const EcxKey &a = key_of(first), &b = key_of(second);
  if ((selection & kPair) == 0) return 1;
  if ((selection & kPublic) != 0 && a.has_public_key() && b.has_public_key()) {
    uint8_t public_a[kEcxKeySize], public_b[kEcxKeySize];
    return a.get_public_key(public_a) && b.get_public_key(public_b) &&
           std::memcmp(public_a, public_b, kEcxKeySize) == 0;
  }
  return (selection & kPrivate) != 0 && a.private_key() != nullptr && b.private_key() != nullptr &&
         CRYPTO_memcmp(a.private_key(), b.private_key(), kEcxKeySize) == 0;
}

// Any 32 bytes pass as either half, as in the default provider: a bad point fails when it is used.
int validate(const void* data, int selection, int /*depth*/) {
  const EcxKey& key = key_of(data);
  if (!has(data, selection & kPublic))
    return raise_error(key.provider(), Reason::missing_public_key);
  if (!has(data, selection & kPrivate))
    return raise_error(key.provider(), Reason::missing_private_key);
  if ((selection & kPair) != kPair) return 1;
  Wiped<Ed25519SigningKey> expansion;
  uint8_t public_key[kEcxKeySize];
  if (!key.get_expansion(expansion) || !key.get_public_key(public_key)) return 0;
  return CRYPTO_memcmp(expansion.public_key, public_key, kEcxKeySize) == 0 ||
         raise_error(key.provider(), Reason::key_mismatch);
}

bool holds_key_bytes(const EcxKey& key, const OSSL_PARAM& param) {
  if (param.data_type != OSSL_PARAM_OCTET_STRING || param.data == nullptr) {
    return raise_error(key.provider(), Reason::bad_parameter, param.key);
  }
  return param.data_size == kEcxKeySize ||
         raise_error(key.provider(), Reason::bad_key_length, param.key);
}

const uint8_t* bytes_of(const OSSL_PARAM& param) { return static_cast<const uint8_t*>(param.data); }

int import_key(void* data, int selection, const OSSL_PARAM params[]) {
  if (data == nullptr || (selection & kPair) == 0) return 0;
  EcxKey& key = key_of(data);
  // The public key counts under any selection: X25519MLKEM768 imports one under kPrivate.
  const OSSL_PARAM* public_key = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PUB_KEY);
  const OSSL_PARAM* private_key = (selection & kPrivate) != 0
                                      ? OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PRIV_KEY)
                                      : nullptr;
  if (public_key == nullptr && private_key == nullptr)
    return raise_error(key.provider(), Reason::missing_key);
  for (const OSSL_PARAM* half : {private_key, public_key}) {
    if (half != nullptr && !holds_key_bytes(key, *half)) return 0;
  }
  if (public_key != nullptr) key.set_public_key(bytes_of(*public_key));
  return private_key == nullptr || key.set_private_key(bytes_of(*private_key));
}

int export_key(void* data, int selection, OSSL_CALLBACK* callback, void* argument) {
  if (data == nullptr || (selection & kPair) == 0) return 0;
  const EcxKey& key = key_of(data);
  uint8_t public_key[kEcxKeySize];
  if (!key.get_public_key(public_key)) return 0;
  OSSL_PARAM params[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, public_key, kEcxKeySize),
                         OSSL_PARAM_END, OSSL_PARAM_END};
  if ((selection & kPrivate) != 0 && key.private_key() != nullptr) {
    params[1] = OSSL_PARAM_construct_octet_string(
        OSSL_PKEY_PARAM_PRIV_KEY, const_cast<uint8_t*>(key.private_key()), kEcxKeySize);
  }
  return callback(params, argument);
}

constexpr OSSL_PARAM kPublicKeyRow = OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0);
constexpr OSSL_PARAM kPrivateKeyRow = OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0);
constexpr OSSL_PARAM kEncodedKeyRow =
    OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0);
constexpr OSSL_PARAM kDigestRow =
    OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_MANDATORY_DIGEST, nullptr, 0);

const OSSL_PARAM* transfer_types(int selection) {
  static constexpr OSSL_PARAM kHalves[] = {kPublicKeyRow, kPrivateKeyRow, OSSL_PARAM_END};
  return (selection & kPair) != 0 ? kHalves : nullptr;
}

bool answer_public_key(const EcxKey& key, OSSL_PARAM params[], const char* name) {
  OSSL_PARAM* param = OSSL_PARAM_locate(params, name);
  uint8_t bytes[kEcxKeySize];
  return param == nullptr ||
         (key.get_public_key(bytes) && OSSL_PARAM_set_octet_string(param, bytes, sizeof bytes));
}

int get_params(void* data, OSSL_PARAM params[]) {
  if (data == nullptr) return 0;
  const EcxKey& key = key_of(data);
  const bool signs = key.type() == EcxType::ed25519;
  return answer_int(params, OSSL_PKEY_PARAM_BITS, signs ? 256 : 253) &&
         answer_int(params, OSSL_PKEY_PARAM_SECURITY_BITS, 128) &&
         answer_int(params, OSSL_PKEY_PARAM_MAX_SIZE,
                    signs ? kEd25519SignatureSize : kEcxKeySize) &&
         // Category 0: no resistance to quantum computers.
         (!host_is_at_least(3, 6) || answer_int(params, kSecurityCategory, 0)) &&
         // The empty name tells callers to pass the message itself.
         (signs ? answer_text(params, OSSL_PKEY_PARAM_MANDATORY_DIGEST, "")
                : answer_public_key(key, params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY)) &&
         answer_public_key(key, params, OSSL_PKEY_PARAM_PUB_KEY) &&
         (key.private_key() == nullptr ||
          answer_octets(params, OSSL_PKEY_PARAM_PRIV_KEY, {key.private_key(), kEcxKeySize}));
}

template <EcxType kType>
const OSSL_PARAM* gettable_params(void* /*provider*/) {
  static constexpr OSSL_PARAM kGettable[] = {OSSL_PARAM_int(kSecurityCategory, nullptr),
                                             OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, nullptr),
                                             OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, nullptr),
                                             OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, nullptr),
                                             kType == EcxType::x25519 ? kEncodedKeyRow : kDigestRow,
                                             kPublicKeyRow,
                                             kPrivateKeyRow,
                                             OSSL_PARAM_END};
  return rows_since(3, 6, kGettable, 1);
}

int set_params(void* data, const OSSL_PARAM params[]) {
  if (data == nullptr) return 0;
  EcxKey& key = key_of(data);
  if (key.type() != EcxType::x25519) return 1;
  if (const auto* encoded = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY)) {
    if (!holds_key_bytes(key, *encoded)) return 0;
    key.drop_private_key();
    key.set_public_key(bytes_of(*encoded));
  }
  // Nothing is ever fetched for a key, so its properties need only be well-typed.
  const OSSL_PARAM* properties = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PROPERTIES);
  return properties == nullptr || properties->data_type == OSSL_PARAM_UTF8_STRING ||
         raise_error(key.provider(), Reason::bad_parameter, properties->key);
}

template <EcxType kType>
const OSSL_PARAM* settable_params(void* /*provider*/) {
  static constexpr OSSL_PARAM kX25519[] = {
      kEncodedKeyRow, OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_END};
  static constexpr OSSL_PARAM kEd25519[] = {OSSL_PARAM_END};
  return kType == EcxType::x25519 ? kX25519 : kEd25519;
}

template <EcxType kType>
const OSSL_DISPATCH kFunctions[] = {
    LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_FREE, keymgmt_free, free_key),
    LIMBSLICE_DISPATCH(KEYMGMT_DUP, keymgmt_dup, duplicate),
    LIMBSLICE_DISPATCH(KEYMGMT_HAS, keymgmt_has, has),
    LIMBSLICE_DISPATCH(KEYMGMT_MATCH, keymgmt_match, match),
    LIMBSLICE_DISPATCH(KEYMGMT_VALIDATE, keymgmt_validate, validate),
    LIMBSLICE_DISPATCH(KEYMGMT_IMPORT, keymgmt_import, import_key),
    LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT, keymgmt_export, export_key),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_GET_PARAMS, keymgmt_get_params, get_params),
    LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params, gettable_params<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_SET_PARAMS, keymgmt_set_params, set_params),
    LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params, settable_params<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, gen_init<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SET_PARAMS, keymgmt_gen_set_params, ecx_gen_set_params),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                       ecx_gen_settable_params),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN, keymgmt_gen, ecx_gen),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_CLEANUP, keymgmt_gen_cleanup, ecx_gen_cleanup),
    LIMBSLICE_DISPATCH_END};

}  // namespace

const OSSL_DISPATCH* const kX25519KeyManager = kFunctions<EcxType::x25519>;
const OSSL_DISPATCH* const kEd25519KeyManager = kFunctions<EcxType::ed25519>;

}  // namespace limbslice
