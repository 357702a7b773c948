#include "provider/forward/encoder.h"

#include "provider/base/errors.h"

namespace limbslice::forwarding_encoder {
namespace {

struct Encoding {
  const EncodedType& type;
  StockContext stock;
};

}  // namespace

void* new_context(void* provctx, const EncodedType& type, const StockAlgorithm& stock) {
  Provider& provider = provider_of(provctx);
  StockContext context(provider, stock);
  return context ? create_or_raise<Encoding>(provider, type, std::move(context)) : nullptr;
}

void free_context(void* context) { destroy(static_cast<Encoding*>(context)); }

int does_selection(void* provctx, const StockAlgorithm& stock, int selection) {
  const auto function = LIMBSLICE_STOCK(ENCODER_DOES_SELECTION, encoder_does_selection);
  // libcrypto asks every encoder in turn, and an absent one is no error.
  void* stock_provctx = without_errors([&] { return stock.find(provider_of(provctx)); });
  return stock_provctx &&
         (!stock.has(function.id) || stock.call(function, stock_provctx, selection));
}

const OSSL_PARAM* settable_params(void* provctx, const StockAlgorithm& stock) {
  return without_errors([&] {
    return stock.list_params(provider_of(provctx), OSSL_FUNC_ENCODER_SETTABLE_CTX_PARAMS);
  });
}

int set_params(void* context, const OSSL_PARAM params[]) {
  const StockContext& stock = static_cast<Encoding*>(context)->stock;
  const auto function = LIMBSLICE_STOCK(ENCODER_SET_CTX_PARAMS, encoder_set_ctx_params);
  return !stock.algorithm().has(function.id) || stock.call(function, params);
}

int encode(void* context, OSSL_CORE_BIO* out, const void* key, const OSSL_PARAM abstract[],
           int selection, OSSL_PASSPHRASE_CALLBACK* ask, void* argument) {
  const Encoding& encoding = *static_cast<Encoding*>(context);
  StockKey spare;
  const StockKey* stock_key = key ? encoding.type.stock_key(key, spare) : nullptr;
  return stock_key && encoding.stock.call(LIMBSLICE_STOCK(ENCODER_ENCODE, encoder_encode), out,
                                          stock_key->get(), abstract, selection, ask, argument);
}

}  // namespace limbslice::forwarding_encoder
