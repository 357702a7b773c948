// The one place that calls a kernel.
#pragma once

#include "kernels/kernel.h"

namespace limbslice {

// Runs 1 to kMaxRun requests in a fixed floating-point mode, then wipes after them.
void invoke(const Kernel& kernel, std::span<void* const> requests, Scratch scratch);

}  // namespace limbslice
