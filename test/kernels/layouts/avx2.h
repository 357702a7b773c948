// The AVX2 kernels, with their formulas in place of the assembly that is made from them.
#pragma once

#include "kernels/kernel.h"

namespace limbslice::test {

extern const KernelList kAvx2WithoutAssembly;

}  // namespace limbslice::test
