// What one provider offers, out of all the families: algorithms and TLS capabilities.
#pragma once

#include <openssl/core_dispatch.h>

#include "provider/requests/provider.h"

namespace limbslice {

// Applies the settings and each family's rules. Raises an error without memory.
bool choose_offers(Provider& provider);
void withdraw_offers(Provider& provider);

OSSL_FUNC_provider_query_operation_fn query_operation;
OSSL_FUNC_provider_get_capabilities_fn get_capabilities;

}  // namespace limbslice
