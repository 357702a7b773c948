// The key types X25519 and ED25519.
#include <openssl/core_names.h>
#include <openssl/params.h>

#include "provider/base/host_version.h"
#include "provider/curve25519/algorithms.h"
#include "provider/curve25519/generator.h"
#include "provider/curve25519/key.h"

namespace limbslice {
namespace {

template <EcxType kType>
void* new_key(void* provctx) {
  return make_key<EcxKey>(provider_of(provctx), kType).release();
}

template <EcxType kType>
void* new_generator(void* provctx, int selection, const OSSL_PARAM params[]) {
  return start_generation<EcxGenerator>(provctx, selection, params, kType);
}

constexpr OSSL_PARAM kPublicKeyRow = OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, nullptr, 0);
constexpr OSSL_PARAM kPrivateKeyRow = OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, nullptr, 0);
constexpr OSSL_PARAM kEncodedKeyRow =
    OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0);
constexpr OSSL_PARAM kDigestRow =
    OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_MANDATORY_DIGEST, nullptr, 0);

const OSSL_PARAM* transfer_types(int selection) {
  static constexpr OSSL_PARAM kHalves[] = {kPublicKeyRow, kPrivateKeyRow, OSSL_PARAM_END};
  return (selection & kBothHalves) ? kHalves : nullptr;
}

template <EcxType kType>
const OSSL_PARAM* gettable_params(void* /*provctx*/) {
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

template <EcxType kType>
const OSSL_PARAM* settable_params(void* /*provctx*/) {
  static constexpr OSSL_PARAM kX25519[] = {
      kEncodedKeyRow, OSSL_PARAM_utf8_string(OSSL_PKEY_PARAM_PROPERTIES, nullptr, 0),
      OSSL_PARAM_END};
  static constexpr OSSL_PARAM kEd25519[] = {OSSL_PARAM_END};
  return kType == EcxType::x25519 ? kX25519 : kEd25519;
}

template <EcxType kType, typename Callbacks>
const OSSL_DISPATCH kKeyFunctions[] = {
    LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key<kType>),
    LIMBSLICE_KEY_CALLBACKS(Callbacks),
    LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params, gettable_params<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params, settable_params<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, new_generator<kType>),
    LIMBSLICE_GENERATOR_CALLBACKS(EcxGenerator),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                       list_params<EcxGenerator::settable_params>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kX25519Keys = {
    OSSL_OP_KEYMGMT, kX25519Names, kKeyFunctions<EcxType::x25519, ChangeableKeyCallbacks<EcxKey>>,
    "limbslice X25519"};
constinit const Algorithm kEd25519Keys = {OSSL_OP_KEYMGMT, kEd25519Names,
                                          kKeyFunctions<EcxType::ed25519, KeyCallbacks<EcxKey>>,
                                          "limbslice Ed25519"};

}  // namespace limbslice
