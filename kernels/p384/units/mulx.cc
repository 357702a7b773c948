// One request at a time, with BMI2 and ADX.
#include "kernels/p384/field/mulx.h"
#include "kernels/p384/curve.h"
#include "kernels/weierstrass/ecdsa_kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P384Curve, P384Mulx>;

constexpr auto kKernels = ecdsa_kernels<Group>(kMulx, {.fixed_base = 100, .variable_base = 100});

}  // namespace

extern constinit const KernelList p384_mulx_unit = kKernels;

}  // namespace limbslice
