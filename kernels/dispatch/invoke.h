// The one place that calls a kernel.
#pragma once

#include "kernels/backend.h"

namespace limbslice {

// Runs 1 to kMaxRun requests in a fixed floating-point mode, then wipes after them.
void invoke(const Kernel& kernel, void* requests, size_t count, Scratch& scratch);

}  // namespace limbslice
