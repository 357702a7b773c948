// Eight requests in 512-bit vectors, or one with parallel formulas.
#include "kernels/curve25519/units/avx512_ifma.h"
#include "kernels/isa/avx512.h"

namespace limbslice {
namespace {

constexpr auto kKernels = curve25519_ifma_kernels<Avx512Instructions>(kAvx512Ifma);

}  // namespace

extern constinit const KernelList curve25519_avx512_ifma_unit = kKernels;

}  // namespace limbslice
