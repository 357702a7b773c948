// The callbacks of the key types ML-KEM-768 and X25519MLKEM768, and their generator.
#include <openssl/core_names.h>

#include "provider/mlkem/algorithms.h"
#include "provider/mlkem/one_shot.h"

namespace limbslice {
namespace {

struct KemGenerator {
  Provider& provider;
  const KemType& type;
  int selection;
  OneShot<kMlKem768SeedSize> seed{};

  bool set_params(const OSSL_PARAM params[]) {
    // Nothing is ever fetched for a key, so its properties need only be well-typed.
    const OSSL_PARAM* properties = OSSL_PARAM_locate_const(params, OSSL_PKEY_PARAM_PROPERTIES);
    if (properties && properties->data_type != OSSL_PARAM_UTF8_STRING) {
      return refuse(provider, *properties);
    }
    return type.is_hybrid() || seed.set(provider, OSSL_PARAM_locate_const(params, kSeedParam));
  }

  // A TLS server first generates "parameters", which gives an empty key.
  Shared<KemKey> generate(Progress /*unused*/) {
    Shared<KemKey> key = make_key<KemKey>(provider, type);
    if (!key || !(selection & kBothHalves)) return key;
    const bool made = key->generate(seed.get());
    seed.drop();
    return made ? key : Shared<KemKey>();
  }
};

template <const KemType& kType>
void* new_key(void* provctx) {
  return make_key<KemKey>(provider_of(provctx), kType).release();
}

template <const KemType& kType>
void* new_generator(void* provctx, int selection, const OSSL_PARAM params[]) {
  return start_generation<KemGenerator>(provctx, selection, params, kType);
}

constexpr OSSL_PARAM octets_row(const char* name) {
  return OSSL_PARAM_octet_string(name, nullptr, 0);
}

// A hybrid has no seed, so its lists start one row later.
template <const KemType& kType>
const OSSL_PARAM* without_seed_if_hybrid(const OSSL_PARAM* list) {
  return kType.is_hybrid() ? list + 1 : list;
}

template <const KemType& kType>
const OSSL_PARAM* transfer_types(int selection) {
  static constexpr OSSL_PARAM kList[] = {octets_row(kSeedParam),
                                         octets_row(OSSL_PKEY_PARAM_PRIV_KEY),
                                         octets_row(OSSL_PKEY_PARAM_PUB_KEY), OSSL_PARAM_END};
  return (selection & kBothHalves) ? without_seed_if_hybrid<kType>(kList) : nullptr;
}

// The default provider's lists grow from version to version, so they serve where it has them.

template <const KemType& kType>
const OSSL_PARAM* gettable_params(void* provctx) {
  static constexpr OSSL_PARAM kList[] = {octets_row(kSeedParam),
                                         OSSL_PARAM_int(OSSL_PKEY_PARAM_BITS, nullptr),
                                         OSSL_PARAM_int(OSSL_PKEY_PARAM_SECURITY_BITS, nullptr),
                                         OSSL_PARAM_int(OSSL_PKEY_PARAM_MAX_SIZE, nullptr),
                                         octets_row(OSSL_PKEY_PARAM_PRIV_KEY),
                                         octets_row(OSSL_PKEY_PARAM_PUB_KEY),
                                         octets_row(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY),
                                         OSSL_PARAM_END};
  if (!host_has_mlkem()) return without_seed_if_hybrid<kType>(kList);
  return kType.stock_keys.list_params(provider_of(provctx), OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS);
}

template <const KemType& kType>
const OSSL_PARAM* settable_params(void* provctx) {
  static constexpr OSSL_PARAM kList[] = {octets_row(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY),
                                         OSSL_PARAM_END};
  if (!host_has_mlkem()) return kList;
  return kType.stock_keys.list_params(provider_of(provctx), OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS);
}

template <const KemType& kType>
const OSSL_PARAM* generator_params(void* /*generator*/, void* provctx) {
  static constexpr OSSL_PARAM kList[] = {octets_row(kSeedParam), OSSL_PARAM_END};
  if (!host_has_mlkem()) return without_seed_if_hybrid<kType>(kList);
  return kType.stock_keys.list_params(provider_of(provctx), OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS,
                                      static_cast<void*>(nullptr));
}

template <const KemType& kType>
const OSSL_DISPATCH kKeyFunctions[] = {
    LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key<kType>),
    LIMBSLICE_KEY_CALLBACKS(KeyCallbacks<KemKey>),
    LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, transfer_types<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, transfer_types<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params, gettable_params<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params, settable_params<kType>),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, new_generator<kType>),
    LIMBSLICE_GENERATOR_CALLBACKS(KemGenerator),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                       generator_params<kType>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kMlKem768Keys = {OSSL_OP_KEYMGMT, kMlKem768Names,
                                           kKeyFunctions<kMlKem768Type>, "limbslice ML-KEM-768"};
constinit const Algorithm kHybridKeys = {OSSL_OP_KEYMGMT, kHybridName, kKeyFunctions<kHybridType>,
                                         "limbslice X25519MLKEM768", offers_hybrid};

}  // namespace limbslice
