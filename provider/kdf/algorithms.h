// The algorithms of the family `kdf`.
#pragma once

#include "provider/glue/family.h"

namespace limbslice {

extern const Algorithm kTls13Kdf, kTls12Prf;

}  // namespace limbslice
