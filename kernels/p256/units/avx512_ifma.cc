// Eight requests in 512-bit vectors, or one with parallel windows.
#include "kernels/p256/units/avx512_ifma.h"
#include "kernels/isa/avx512.h"
#include "kernels/p256/field/mulx.h"

namespace limbslice {
namespace {

constexpr auto kKernels = p256_ifma_kernels<Avx512Instructions, P256Mulx>(kAvx512Ifma);

}  // namespace

extern constinit const KernelList p256_avx512_ifma_unit = kKernels;

}  // namespace limbslice
