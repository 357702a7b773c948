// One request at a time, with BMI2 and ADX.
#include "kernels/sm2/field/mulx.h"
#include "kernels/sm2/kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<Sm2Curve, Sm2Mulx>;

constexpr auto kKernels = sm2_kernels<Group>(kMulx, {.fixed_base = 100, .variable_base = 100});

}  // namespace

extern constinit const KernelList sm2_mulx_unit = kKernels;

}  // namespace limbslice
