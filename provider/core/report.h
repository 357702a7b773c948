// The provider's parameters: its identity, counters, kernels and effective settings.
#pragma once

#include <openssl/core.h>

namespace limbslice {

const OSSL_PARAM* gettable_provider_params(void* provctx);
int get_provider_params(void* provctx, OSSL_PARAM* params);

}  // namespace limbslice
