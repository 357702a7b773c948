#include "provider/forward/stock.h"

#include <openssl/provider.h>

#include <string_view>

#include "provider/base/errors.h"

namespace limbslice {
namespace {

struct ContextFunctions {
  int make, free, duplicate;
};

#define LIMBSLICE_CONTEXT(KIND) \
  case OSSL_OP_##KIND:          \
    return { OSSL_FUNC_##KIND##_NEWCTX, OSSL_FUNC_##KIND##_FREECTX, OSSL_FUNC_##KIND##_DUPCTX }

ContextFunctions functions_of(const StockAlgorithm& algorithm) {
  constexpr int kNever = -1;
  switch (algorithm.kind()) {
    LIMBSLICE_CONTEXT(KEYEXCH);
    LIMBSLICE_CONTEXT(SIGNATURE);
    LIMBSLICE_CONTEXT(ASYM_CIPHER);
    LIMBSLICE_CONTEXT(KDF);
    case OSSL_OP_ENCODER:
      return {OSSL_FUNC_ENCODER_NEWCTX, OSSL_FUNC_ENCODER_FREECTX, kNever};
    default:
      return {kNever, kNever, kNever};
  }
}

void* new_stock_context(Provider& provider, const StockAlgorithm& algorithm, const char* query) {
  void* provctx = algorithm.find(provider);
  if (!provctx) return nullptr;
  if (algorithm.kind() == OSSL_OP_SIGNATURE) {
    return algorithm.call(LIMBSLICE_STOCK(SIGNATURE_NEWCTX, signature_newctx), provctx, query);
  }
  return algorithm.call(StockFunction<void*(void*)>{functions_of(algorithm).make}, provctx);
}

}  // namespace

// Not at load time, since it may be activated after us. We hold no reference, which would keep it
// active against the host's will: the library context holds one for as long as we live.
OSSL_PROVIDER* default_provider(Provider& provider) {
  OSSL_PROVIDER* found = provider.stock.load(std::memory_order_acquire);
  if (found) return found;
  const auto consider = [](OSSL_PROVIDER* active, void* result) {
    if (std::string_view(OSSL_PROVIDER_get0_name(active)) == "default") {
      *static_cast<OSSL_PROVIDER**>(result) = active;
    }
    return 1;
  };
  OSSL_PROVIDER_do_all(provider.library, consider, static_cast<void*>(&found));
  if (found) provider.stock.store(found, std::memory_order_release);
  return found;
}

bool StockAlgorithm::is(const OSSL_ALGORITHM& row) const {
  const std::string_view names = row.algorithm_names;
  const size_t length = std::string_view(name_).size();
  return names.starts_with(name_) && (names.size() == length || names[length] == ':') &&
         std::string_view(row.property_definition).ends_with(format_);
}

void* StockAlgorithm::find(Provider& provider) const {
  OSSL_PROVIDER* stock = default_provider(provider);
  if (stock && !functions_.load(std::memory_order_acquire)) {
    int no_store = 0;
    const OSSL_ALGORITHM* rows = OSSL_PROVIDER_query_operation(stock, kind_, &no_store);
    const OSSL_ALGORITHM* row = rows;
    while (row && row->algorithm_names && !is(*row)) row++;
    if (row) functions_.store(row->implementation, std::memory_order_release);
    OSSL_PROVIDER_unquery_operation(stock, kind_, rows);
  }
  if (stock && functions_.load(std::memory_order_acquire)) {
    return OSSL_PROVIDER_get0_provider_ctx(stock);
  }
  raise_error(provider, Reason::no_default_provider, name_);
  return nullptr;
}

StockAlgorithm::Address StockAlgorithm::address_of(int function_id) const {
  const OSSL_DISPATCH* row = functions_.load(std::memory_order_acquire);
  while (row && row->function_id != 0 && row->function_id != function_id) row++;
  return row ? row->function : nullptr;
}

StockContext::StockContext(Provider& provider, const StockAlgorithm& algorithm, const char* query)
    : StockObject(algorithm, functions_of(algorithm).free,
                  new_stock_context(provider, algorithm, query)) {}

void StockContext::copy_from(const StockContext& other) {
  if (!other) return;
  const auto [make, free, duplicate] = functions_of(other.algorithm());
  *this = {other.algorithm(), free, other.call(StockFunction<void*(void*)>{duplicate})};
}

}  // namespace limbslice
