// The algorithms of the family mlkem.
#pragma once

#include "provider/glue/family.h"
#include "provider/mlkem/key.h"

namespace limbslice {

inline constexpr const char* kMlKem768Names =
    "ML-KEM-768:MLKEM768:id-alg-ml-kem-768:2.16.840.1.101.3.4.4.2";
inline constexpr const char* kHybridName = "X25519MLKEM768";

extern const KemType kMlKem768Type, kHybridType;
extern const Algorithm kMlKem768Keys, kMlKem768Kem, kHybridKeys, kHybridKem;

bool offers_hybrid(Provider& provider);

}  // namespace limbslice
