#include "provider/forward/stock.h"

#include <openssl/provider.h>

#include <string_view>

#include "provider/base/errors.h"

namespace limbslice {
namespace {

struct Lifecycle {
  int kind, make, free, duplicate;
};

#define LIMBSLICE_CONTEXT(KIND) \
  {OSSL_OP_##KIND, OSSL_FUNC_##KIND##_NEWCTX, OSSL_FUNC_##KIND##_FREECTX, OSSL_FUNC_##KIND##_DUPCTX}

constexpr int kNever = -1;
constexpr Lifecycle kLifecycles[] = {
    {OSSL_OP_KEYMGMT, OSSL_FUNC_KEYMGMT_NEW, OSSL_FUNC_KEYMGMT_FREE, kNever},
    {OSSL_OP_KEYMGMT, OSSL_FUNC_KEYMGMT_GEN_INIT, OSSL_FUNC_KEYMGMT_GEN_CLEANUP, kNever},
    {OSSL_OP_ENCODER, OSSL_FUNC_ENCODER_NEWCTX, OSSL_FUNC_ENCODER_FREECTX, kNever},
    LIMBSLICE_CONTEXT(KEYEXCH),
    LIMBSLICE_CONTEXT(SIGNATURE),
    LIMBSLICE_CONTEXT(ASYM_CIPHER),
    LIMBSLICE_CONTEXT(KEM),
    LIMBSLICE_CONTEXT(KDF),
};

Lifecycle lifecycle_of(const StockAlgorithm& algorithm, int made_by) {
  for (const Lifecycle& lifecycle : kLifecycles) {
    if (lifecycle.kind == algorithm.kind() && lifecycle.make == made_by) return lifecycle;
  }
  return {kNever, kNever, kNever, kNever};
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

StockObject::StockObject(const StockObject& other)
    : algorithm_(other.algorithm_), made_by_(other.made_by_) {
  if (!other) return;
  data_ = other.call(StockFunction<void*(void*)>{lifecycle_of(*algorithm_, made_by_).duplicate});
}

StockObject::~StockObject() {
  if (data_) call(StockFunction<void(void*)>{lifecycle_of(*algorithm_, made_by_).free});
}

}  // namespace limbslice
