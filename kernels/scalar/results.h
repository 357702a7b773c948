// What a kernel's curve arithmetic hands to the functions that finish its requests.
#pragma once

#include "kernels/kernel.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {

// The projective results of a run, waiting for their shared inversion.
template <class U>
struct Results {
  U x[kMaxRun], y[kMaxRun], z[kMaxRun];
};

static_assert(kMaxRun <= kMaxDivisions && kMaxRun % kMaxLanes == 0);

namespace {

LIMBSLICE_INLINE limbslice_status select(uint64_t mask, limbslice_status if_set,
                                         limbslice_status if_clear) {
  return static_cast<limbslice_status>(if_clear ^ (mask & (if_set ^ if_clear)));
}

}  // namespace
}  // namespace limbslice
