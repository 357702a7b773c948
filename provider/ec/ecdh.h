// Plain ECDH, for keys of any type that EcKey serves.
#pragma once

#include <openssl/core.h>

namespace limbslice {

extern const OSSL_DISPATCH kEcdhFunctions[];

}  // namespace limbslice
