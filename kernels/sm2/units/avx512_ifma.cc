// Eight requests in 512-bit vectors.
#include "kernels/isa/avx512.h"
#include "kernels/sm2/field/ifma.h"
#include "kernels/sm2/kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<Sm2Curve, Sm2Ifma<Ifma<Avx512Instructions, 8>>>;

constexpr auto kKernels =
    sm2_kernels<Group>(kAvx512Ifma, {.fixed_base = 170, .variable_base = 215});

}  // namespace

extern constinit const KernelList sm2_avx512_ifma_unit = kKernels;

}  // namespace limbslice
