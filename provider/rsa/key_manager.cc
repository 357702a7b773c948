// The callbacks of the key type RSA. The default provider generates every key.
#include <openssl/params.h>

#include "provider/rsa/algorithms.h"
#include "provider/rsa/key.h"

namespace limbslice {
namespace {

struct RsaGenerator {
  Provider& provider;
  StockGenerator stock;

  static void* start(void* provctx, int selection, const OSSL_PARAM params[]) {
    Provider& provider = provider_of(provctx);
    StockGenerator stock = StockGenerator::start(provider, kStockRsaKeys, selection, params);
    return stock ? create_or_raise<RsaGenerator>(provider, provider, std::move(stock)) : nullptr;
  }

  bool set_params(const OSSL_PARAM params[]) { return stock.set_params(params); }

  Shared<RsaKey> generate(Progress progress) {
    Shared<RsaKey> key = make_key<RsaKey>(provider);
    return key && key->take_generated(stock.generate(progress)) ? key : Shared<RsaKey>();
  }
};

void* new_key(void* provctx) { return make_key<RsaKey>(provider_of(provctx)).release(); }

// This callback gets no provider with which to ask the default one.
const OSSL_PARAM* transfer_types(int selection) {
#define LIMBSLICE_NUMBER(name) OSSL_PARAM_BN(name, nullptr, 0)
#define LIMBSLICE_NINE(name)                                                              \
  LIMBSLICE_NUMBER(name "1"), LIMBSLICE_NUMBER(name "2"), LIMBSLICE_NUMBER(name "3"),     \
      LIMBSLICE_NUMBER(name "4"), LIMBSLICE_NUMBER(name "5"), LIMBSLICE_NUMBER(name "6"), \
      LIMBSLICE_NUMBER(name "7"), LIMBSLICE_NUMBER(name "8"), LIMBSLICE_NUMBER(name "9")
  static constexpr OSSL_PARAM kNumbers[] = {LIMBSLICE_NUMBER("n"),
                                            LIMBSLICE_NUMBER("e"),
                                            LIMBSLICE_NUMBER("d"),
                                            LIMBSLICE_NINE("rsa-factor"),
                                            LIMBSLICE_NUMBER("rsa-factor10"),
                                            LIMBSLICE_NINE("rsa-exponent"),
                                            LIMBSLICE_NUMBER("rsa-exponent10"),
                                            LIMBSLICE_NINE("rsa-coefficient"),
                                            OSSL_PARAM_END};
  return (selection & kBothHalves) ? kNumbers : nullptr;
}

const OSSL_DISPATCH kKeyFunctions[] = {
    LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key),
    LIMBSLICE_KEY_CALLBACKS(KeyCallbacks<RsaKey>),
    LIMBSLICE_DISPATCH(KEYMGMT_IMPORT_TYPES, keymgmt_import_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_EXPORT_TYPES, keymgmt_export_types, transfer_types),
    LIMBSLICE_DISPATCH(KEYMGMT_GETTABLE_PARAMS, keymgmt_gettable_params,
                       stock_params<kStockRsaKeys, OSSL_FUNC_KEYMGMT_GETTABLE_PARAMS>),
    LIMBSLICE_DISPATCH(KEYMGMT_SETTABLE_PARAMS, keymgmt_settable_params,
                       stock_params<kStockRsaKeys, OSSL_FUNC_KEYMGMT_SETTABLE_PARAMS>),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_INIT, keymgmt_gen_init, RsaGenerator::start),
    LIMBSLICE_GENERATOR_CALLBACKS(RsaGenerator),
    LIMBSLICE_DISPATCH(KEYMGMT_GEN_SETTABLE_PARAMS, keymgmt_gen_settable_params,
                       stock_params<kStockRsaKeys, OSSL_FUNC_KEYMGMT_GEN_SETTABLE_PARAMS>),
    LIMBSLICE_DISPATCH_END};

}  // namespace

constinit const Algorithm kRsaKeys = {OSSL_OP_KEYMGMT, kRsaNames, kKeyFunctions, "limbslice RSA"};

}  // namespace limbslice
