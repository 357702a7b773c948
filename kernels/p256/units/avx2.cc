// Four requests in integer lanes.
#include "kernels/p256/curve.h"
#include "kernels/p256/scheduled.h"
#include "kernels/weierstrass/ecdsa_kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P256Curve, P256Avx2Scheduled>;

constexpr auto kKernels = ecdsa_kernels<Group>(kAvx2, {.fixed_base = 210, .variable_base = 235});

}  // namespace

extern constinit const KernelList p256_avx2_unit = kKernels;

}  // namespace limbslice
