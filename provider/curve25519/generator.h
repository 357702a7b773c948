// The key-generation callbacks of X25519 and Ed25519.
#pragma once

#include <openssl/core_dispatch.h>

#include "provider/curve25519/key.h"

namespace limbslice {

void* ecx_gen_init(Provider& provider, EcxType type, int selection, const OSSL_PARAM params[]);
OSSL_FUNC_keymgmt_gen_set_params_fn ecx_gen_set_params;
OSSL_FUNC_keymgmt_gen_settable_params_fn ecx_gen_settable_params;
OSSL_FUNC_keymgmt_gen_fn ecx_gen;
OSSL_FUNC_keymgmt_gen_cleanup_fn ecx_gen_cleanup;

}  // namespace limbslice
