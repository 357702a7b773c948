// One request across four floating-point lanes.
#include "kernels/sm2/kernels.h"
#include "kernels/sm2/scheduled.h"
#include "kernels/weierstrass/multiply_across.h"

namespace limbslice {
namespace {

using Group = WeierstrassAcross<Sm2Curve, Sm2Doubles<Avx2Fma>>;

constexpr auto kKernels = sm2_variable_base_kernels<Group>(kAvx2Single, 180);

}  // namespace

extern constinit const KernelList sm2_avx2_single_unit = kKernels;

}  // namespace limbslice
