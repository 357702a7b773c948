// One request across four floating-point lanes.
#include "kernels/curve/edwards_across.h"
#include "kernels/curve/montgomery_across.h"
#include "kernels/curve/weierstrass_across.h"
#include "kernels/field/p25519_doubles.h"
#include "kernels/field/sm2_doubles.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/runtime/instruction_sets.h"
#include "kernels/schedule/scheduled.h"

namespace limbslice {
namespace {

using F = P25519Doubles<Avx2Fma>;
using Group = EdwardsAcross<F>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519DeriveKernel<MontgomeryLadderAcross<F>>>(kAvx2Single, 70),
    LIMBSLICE_EDWARDS_KERNELS(Group, kAvx2Single, 75),
    LIMBSLICE_SM2_VARIABLE_BASE_KERNELS(WeierstrassAcross<Sm2Doubles<Avx2Fma>>, kAvx2Single, 180),
};

}  // namespace

extern constinit const KernelList kAvx2SingleKernels = kKernels;

}  // namespace limbslice
