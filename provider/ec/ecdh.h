// Plain ECDH, for keys of any type that EcKey serves.
#pragma once

#include "provider/glue/family.h"

namespace limbslice {

extern const OSSL_DISPATCH kEcdhFunctions[];

inline constexpr char kEcdhName[] = "ECDH";
inline constexpr Algorithm kEcdh = {OSSL_OP_KEYEXCH, kEcdhName, kEcdhFunctions, "limbslice ECDH"};

}  // namespace limbslice
