// Four requests in floating-point lanes.
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_doubles.h"
#include "kernels/field/sm2_doubles.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/runtime/instruction_sets.h"
#include "kernels/schedule/scheduled.h"

namespace limbslice {
namespace {

using F = P25519Doubles<Avx2Fma>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519DeriveKernel<MontgomeryLadder<F>>>(kAvx2Fma, 185),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>, kAvx2Fma, 175),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Doubles<Avx2Fma>>, kAvx2Fma, 250),
};

}  // namespace

extern constinit const KernelList kAvx2FmaKernels = kKernels;

}  // namespace limbslice
