// Rows of OSSL_DISPATCH tables, checked against OpenSSL's own function types.
#pragma once

#include <openssl/core.h>
#include <openssl/core_dispatch.h>

// As in LIMBSLICE_DISPATCH(KEYMGMT_NEW, keymgmt_new, new_key).
#define LIMBSLICE_DISPATCH(ID, type, ...) \
  {OSSL_FUNC_##ID, reinterpret_cast<void (*)()>(static_cast<OSSL_FUNC_##type##_fn*>(__VA_ARGS__))}

#define LIMBSLICE_DISPATCH_END {0, nullptr}
