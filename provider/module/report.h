// The provider's parameters: its identity, counters, kernels and effective settings.
#pragma once

#include <openssl/core.h>

#include "provider/stats/stats_file.h"

namespace limbslice {

struct Provider;

// The same version and kernels, for the stats file.
StatsOrigin stats_origin(Provider& provider);

const OSSL_PARAM* gettable_provider_params(void* provctx);
int get_provider_params(void* provctx, OSSL_PARAM* params);

}  // namespace limbslice
