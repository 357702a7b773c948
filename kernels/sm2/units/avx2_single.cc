// One request across four floating-point lanes, or spread over four integer ones.
#include "kernels/sm2/kernels.h"
#include "kernels/sm2/scheduled.h"
#include "kernels/weierstrass/multiply_across.h"
#include "kernels/weierstrass/multiply_spread.h"

namespace limbslice {
namespace {

using Group = WeierstrassAcross<Sm2Curve, Sm2Doubles<Avx2Fma>>;

constexpr auto kKernels =
    join_kernels(sm2_variable_base_kernels<Group>(kAvx2Single, 180),
                 sm2_fixed_base_kernels<FixedBaseSpread<Sm2Curve, Sm2Avx2>>(kAvx2Single, 90));

}  // namespace

extern constinit const KernelList sm2_avx2_single_unit = kKernels;

}  // namespace limbslice
