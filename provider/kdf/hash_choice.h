// The default provider's KDFs fetch their hash, and a host may have steered that fetch to a FIPS
// module, an accelerator or an engine. We do the hashing only where it would come to the same code.
#pragma once

#include <openssl/core.h>

#include <optional>

#include "provider/kdf/hmac.h"
#include "provider/requests/provider.h"

namespace limbslice {

// The hash that a `digest` parameter names, if it is one of the two.
std::optional<Sha2> sha2_named(const OSSL_PARAM& digest);

const char* name_of(Sha2 hash);

// Whether the host would get this hash, and its HMAC, from the default provider. It fetches on the
// first call, and again only after the host's providers or default properties have changed.
bool host_uses_stock_hash(Provider& provider, Sha2 hash);

}  // namespace limbslice
