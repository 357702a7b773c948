// ECDSA (FIPS 186-5, 6.4), for keys of the type EC.
#pragma once

#include <array>

#include "provider/glue/family.h"

namespace limbslice {

inline constexpr char kEcdsaName[] = "ECDSA";

// ECDSA itself, and its pairings with a digest.
extern const std::array<Algorithm, 10> kEcdsaAlgorithms;

}  // namespace limbslice
