// The algorithms of the family rsa.
#pragma once

#include <array>

#include "provider/glue/family.h"

namespace limbslice {

extern const Algorithm kRsaKeys;
// RSA itself, and its pairings with a digest.
extern const std::array<Algorithm, 12> kRsaSignatures;

}  // namespace limbslice
