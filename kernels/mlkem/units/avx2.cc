// Four Keccak states and 16 coefficients at a time.
#include "kernels/mlkem/kernels.h"
#include "kernels/mlkem/lanes_avx2.h"

namespace limbslice {
namespace {

constexpr auto kKernels = mlkem::kernels<mlkem::Avx2Lanes>(kAvx2, 40);

}  // namespace

extern constinit const KernelList mlkem_avx2_unit = kKernels;

}  // namespace limbslice
