#include "provider/algorithms.h"

#include <openssl/core_dispatch.h>

namespace limbslice {
namespace {

// Without fips=yes here, a query that demands it never matches.
[[maybe_unused]] constexpr const char* kProperties = "provider=limbslice";

// A row is {names, kProperties, functions, description}, with the default provider's names.
const OSSL_ALGORITHM kKeyManagers[] = {
    {},
};

const OSSL_ALGORITHM kKeyExchanges[] = {
    {},
};

const OSSL_ALGORITHM kSignatures[] = {
    {},
};

}  // namespace

const OSSL_ALGORITHM* query_operation(void* /*provider*/, int operation, int* no_store) {
  *no_store = 0;
  switch (operation) {
    case OSSL_OP_KEYMGMT:
      return kKeyManagers;
    case OSSL_OP_KEYEXCH:
      return kKeyExchanges;
    case OSSL_OP_SIGNATURE:
      return kSignatures;
    default:
      return nullptr;
  }
}

}  // namespace limbslice
