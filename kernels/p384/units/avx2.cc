// Four requests in integer lanes.
#include "kernels/p384/curve.h"
#include "kernels/p384/scheduled.h"
#include "kernels/weierstrass/ecdsa_kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P384Curve, P384Avx2Scheduled>;

constexpr auto kKernels = ecdsa_kernels<Group>(kAvx2, {.fixed_base = 250, .variable_base = 275});

}  // namespace

extern constinit const KernelList p384_avx2_unit = kKernels;

}  // namespace limbslice
