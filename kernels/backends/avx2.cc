// Four requests in integer lanes.
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_radix29.h"
#include "kernels/field/sm2_radix29.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/runtime/instruction_sets.h"
#include "kernels/schedule/scheduled.h"

namespace limbslice {
namespace {

using F = P25519Radix29<Avx2>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519DeriveKernel<MontgomeryLadder<F>>>(kAvx2, 225),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>, kAvx2, 205),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Radix29<Avx2>>, kAvx2, 235),
};

}  // namespace

extern constinit const KernelList kAvx2Kernels = kKernels;

}  // namespace limbslice
