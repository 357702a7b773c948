// Key and parameter generation for the types SM2 and curveSM2.
#pragma once

#include <openssl/core_dispatch.h>

namespace limbslice::sm2_generate {

OSSL_FUNC_keymgmt_gen_init_fn init;
OSSL_FUNC_keymgmt_gen_set_template_fn set_template;
OSSL_FUNC_keymgmt_gen_set_params_fn set_params;
OSSL_FUNC_keymgmt_gen_fn generate;
OSSL_FUNC_keymgmt_gen_cleanup_fn cleanup;

}  // namespace limbslice::sm2_generate
