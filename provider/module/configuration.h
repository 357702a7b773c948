// Reads the provider's section of openssl.cnf from the core.
#pragma once

#include <openssl/core_dispatch.h>

#include "provider/module/settings.h"

namespace limbslice {

void read_settings(const OSSL_CORE_HANDLE* core, OSSL_FUNC_core_get_params_fn* get_params,
                   Settings& settings);

}  // namespace limbslice
