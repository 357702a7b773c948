// The settings for ML-KEM keys in the default provider's section of openssl.cnf. An operator who
// has chosen them there must not lose them by loading us.
#pragma once

#include "provider/requests/provider.h"

namespace limbslice {

struct MlKemPolicy {
  bool retains_seed = true;          // ml-kem.retain_seed
  bool prefers_seed = true;          // ml-kem.prefer_seed, when a key comes in both forms
  bool checks_imported_pair = true;  // ml-kem.import_pct_type
};

// A program may change them at any time, as `openssl -provparam` does.
MlKemPolicy mlkem_policy(Provider& provider);

}  // namespace limbslice
