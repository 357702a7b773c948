// One request across eight lanes of 50-bit limbs.
#include "kernels/rsa/units/avx512_ifma.h"

#include "kernels/isa/avx512.h"

namespace limbslice {
namespace {

constexpr auto kKernels = rsa_ifma_kernels<Avx512Instructions>(kAvx512Ifma);

}  // namespace

extern constinit const KernelList rsa_avx512_ifma_unit = kKernels;

}  // namespace limbslice
