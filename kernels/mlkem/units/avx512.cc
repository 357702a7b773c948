// Eight Keccak states and 32 coefficients at a time.
#include "kernels/mlkem/kernels.h"
#include "kernels/mlkem/lanes_avx512.h"

namespace limbslice {
namespace {

constexpr auto kKernels = mlkem::kernels<mlkem::Avx512Lanes>(kAvx512, 25);

}  // namespace

extern constinit const KernelList mlkem_avx512_unit = kKernels;

}  // namespace limbslice
