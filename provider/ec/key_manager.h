// The callbacks of an elliptic-curve key type.
#pragma once

#include "provider/ec/generator.h"
#include "provider/ec/key.h"
#include "provider/forward/encoder.h"

namespace limbslice {

// The parameters that import and export take.
OSSL_FUNC_keymgmt_import_types_fn ec_transfer_types;

// A generator has nothing to tell, outside the FIPS provider.
OSSL_FUNC_keymgmt_gen_get_params_fn ec_generator_answers;
OSSL_FUNC_keymgmt_gen_gettable_params_fn ec_generator_gettable;

// For an EncodedType.
const StockKey* ec_key_in_stock(const void* data, StockKey& spare);

// `kStock` is the type's `stock_keys`. `kNameOperation` gives the algorithm for a kind of
// operation, or null for the type's own name.
template <const EcKeyType& kType, const StockAlgorithm& kStock,
          const char* (*kNameOperation)(int kind)>
struct EcKeyManager {
  static void* new_key(void* provctx) {
    return make_key<EcKey>(provider_of(provctx), kType).release();
  }

  static void* new_generator(void* provctx, int selection, const OSSL_PARAM params[]) {
    return start_generation<EcGenerator>(provctx, selection, params, kType);
  }

  static inline const OSSL_DISPATCH kFunctions[] = {
      LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key),
      LIMBSLICE_KEY_CALLBACKS(ChangeableKeyCallbacks<EcKey>),
      LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, ec_transfer_types),
      LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, ec_transfer_types),
      LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params,
                         stock_params<kStock, OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS>),
      LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params,
                         stock_params<kStock, OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS>),
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, new_generator),
      LIMBSLICE_GENERATOR_CALLBACKS(EcGenerator),
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_SET_TEMPLATE, keymgmt_gen_set_template,
                         method<&EcGenerator::set_template>),
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                         stock_params<kStock, OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS>),
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_GET_PARAMS, keymgmt_gen_get_params, ec_generator_answers),
      LIMBSLICE_DISPATCH(KEYMGMT_GEN_GETTABLE_PARAMS, keymgmt_gen_gettable_params,
                         ec_generator_gettable),
      LIMBSLICE_DISPATCH(KEYMGMT_QUERY_OPERATION_NAME, keymgmt_query_operation_name,
                         kNameOperation),
      LIMBSLICE_DISPATCH_END};
};

}  // namespace limbslice
