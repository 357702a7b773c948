// One request in eight lanes of 50-bit limbs.
#include "kernels/rsa/units/avx512_ifma.h"

#include "kernels/isa/avx512.h"

namespace limbslice {
namespace {

constexpr auto kKernels = bignum::RsaInIfma<Avx512Instructions>::kernels(kAvx512Ifma, 60);

}  // namespace

extern constinit const KernelList rsa_avx512_ifma_unit = kKernels;

}  // namespace limbslice
