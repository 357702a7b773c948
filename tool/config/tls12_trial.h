// libssl before 3.0.10 and 3.1.2 picks a KEM group in TLS 1.2, and then fails the handshake.
// Distributions backport fixes, so only a handshake can tell.
#pragma once

#include <openssl/types.h>

namespace limbslice::tool {

// Whether a TLS 1.2 server with the loaded file's groups fails a client because that lists
// X25519MLKEM768 first, as browsers do.
bool hybrid_group_breaks_tls12(OSSL_LIB_CTX* library);

}  // namespace limbslice::tool
