// Four requests in integer lanes.
#include "kernels/p256/kernels.h"
#include "kernels/p256/scheduled.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P256Curve, P256Avx2Scheduled>;

constexpr auto kKernels = p256_kernels<Group>(kAvx2, {.fixed_base = 210, .variable_base = 235});

}  // namespace

extern constinit const KernelList p256_avx2_unit = kKernels;

}  // namespace limbslice
