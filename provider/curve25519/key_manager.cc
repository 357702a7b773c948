// The key types X25519 and ED25519.
#include <openssl/core_names.h>
#include <openssl/params.h>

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

const OSSL_PARAM* transfer_types(int selection) {
  static constexpr OSSL_PARAM kHalves[] = {kPublicKeyRow, kPrivateKeyRow, OSSL_PARAM_END};
  return (selection & kBothHalves) ? kHalves : nullptr;
}

template <EcxType kType, const StockAlgorithm& kStock, typename Callbacks>
const OSSL_DISPATCH kKeyFunctions[] = {
    LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key<kType>),
    LIMBSLICE_KEY_CALLBACKS(Callbacks),
    LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params,
                       stock_params<kStock, OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS>),
    LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params,
                       stock_params<kStock, OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS>),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, new_generator<kType>),
    LIMBSLICE_GENERATOR_CALLBACKS(EcxGenerator),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                       list_params<EcxGenerator::settable_params>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kX25519Keys = {
    OSSL_OP_KEYMGMT, kX25519Names,
    kKeyFunctions<EcxType::x25519, kStockX25519Keys, ChangeableKeyCallbacks<EcxKey>>,
    "limbslice X25519"};
constinit const Algorithm kEd25519Keys = {
    OSSL_OP_KEYMGMT, kEd25519Names,
    kKeyFunctions<EcxType::ed25519, kStockEd25519Keys, KeyCallbacks<EcxKey>>, "limbslice Ed25519"};

}  // namespace limbslice
