// One request in four lanes of doubles.
#include "kernels/rsa/units/avx2_fma.h"

namespace limbslice {
namespace {

constexpr auto kKernels = bignum::RsaInDoubles::kernels(kAvx2Fma, 100);

}  // namespace

extern constinit const KernelList rsa_avx2_fma_unit = kKernels;

}  // namespace limbslice
