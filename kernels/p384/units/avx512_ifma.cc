// Eight requests in 512-bit vectors, or one with parallel windows.
#include "kernels/p384/units/avx512_ifma.h"
#include "kernels/isa/avx512.h"
#include "kernels/p384/field/mulx.h"

namespace limbslice {
namespace {

constexpr auto kKernels = p384_ifma_kernels<Avx512Instructions, P384Mulx>(kAvx512Ifma);

}  // namespace

extern constinit const KernelList p384_avx512_ifma_unit = kKernels;

}  // namespace limbslice
