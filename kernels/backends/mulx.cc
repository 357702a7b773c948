// One request at a time, with BMI2 and ADX.
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_mulx.h"
#include "kernels/field/sm2_mulx.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {
namespace {

using F = P25519Mulx;

constexpr Kernel kKernels[] = {
    kernel_of<X25519DeriveKernel<MontgomeryLadder<F>>>(kMulx, 100),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>, kMulx, 100),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Mulx>, kMulx, 100),
};

}  // namespace

extern constinit const KernelList kMulxKernels = kKernels;

}  // namespace limbslice
