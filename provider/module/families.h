// The list of families. Each is defined in its folder's family.cc, and may ask whether those before
// it are offered.
#pragma once

#include "provider/curve25519/algorithms.h"
#include "provider/glue/family.h"

namespace limbslice {

extern const Family kEd25519Family, kSm2Family, kP256Family, kP384Family, kMlKemFamily, kKdfFamily,
    kRsaFamily;

inline constexpr const Family* kFamilies[] = {&kX25519Family, &kEd25519Family, &kSm2Family,
                                              &kP256Family,   &kP384Family,    &kMlKemFamily,
                                              &kKdfFamily,    &kRsaFamily};

}  // namespace limbslice
