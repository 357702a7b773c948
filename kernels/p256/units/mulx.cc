// One request at a time, with BMI2 and ADX.
#include "kernels/p256/field/mulx.h"
#include "kernels/p256/curve.h"
#include "kernels/weierstrass/ecdsa_kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P256Curve, P256Mulx>;

constexpr auto kKernels = ecdsa_kernels<Group>(kMulx, {.fixed_base = 100, .variable_base = 100});

}  // namespace

extern constinit const KernelList p256_mulx_unit = kKernels;

}  // namespace limbslice
