// A function of one of our key managers, for calls that libcrypto makes seldom or never.
#pragma once

#include <openssl/core_dispatch.h>

#include "test/support/library.h"

namespace limbslice::test {

template <typename Function>
Function* key_callback(const Library& library, std::string_view type, int id) {
  int no_store = 0;
  const auto* row = OSSL_PROVIDER_query_operation(library.provider(), OSSL_OP_KEYMGMT, &no_store);
  while (!std::string_view(row->algorithm_names).starts_with(type)) row++;
  const OSSL_DISPATCH* entry = row->implementation;
  while (entry->function_id != id) entry++;
  return reinterpret_cast<Function*>(entry->function);
}

}  // namespace limbslice::test
