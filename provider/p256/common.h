// What the files of the family p256 share.
#pragma once

#include "provider/ec/curve.h"
#include "provider/glue/family.h"

namespace limbslice {

extern const EcCurve kP256Curve;

// ECDSA, and the algorithms of OpenSSL 3.4 that pair it with one digest.
inline constexpr size_t kEcdsaAlgorithmCount = 10;
extern const std::array<Algorithm, kEcdsaAlgorithmCount> kEcdsaAlgorithms;

}  // namespace limbslice
