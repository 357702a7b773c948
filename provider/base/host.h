// The libcrypto that loaded the provider.
#pragma once

#include <openssl/core_dispatch.h>
#include <openssl/types.h>

namespace limbslice {

struct Host {
  const OSSL_CORE_HANDLE* handle = nullptr;
  OSSL_FUNC_core_new_error_fn* new_error = nullptr;
  OSSL_FUNC_core_set_error_debug_fn* set_error_debug = nullptr;
  OSSL_FUNC_core_vset_error_fn* vset_error = nullptr;
  OSSL_FUNC_provider_register_child_cb_fn* register_child = nullptr;
  OSSL_LIB_CTX* library = nullptr;  // for every fetch, BN_CTX and random byte
};

}  // namespace limbslice
