// Eight requests in 512-bit vectors, or one with parallel windows.
#include "kernels/sm2/units/avx512_ifma.h"
#include "kernels/isa/avx512.h"
#include "kernels/sm2/field/mulx.h"

namespace limbslice {
namespace {

constexpr auto kKernels = sm2_ifma_kernels<Avx512Instructions, Sm2Mulx>(kAvx512Ifma);

}  // namespace

extern constinit const KernelList sm2_avx512_ifma_unit = kKernels;

}  // namespace limbslice
