// Four requests in integer lanes.
#include "kernels/sm2/kernels.h"
#include "kernels/sm2/scheduled.h"

namespace limbslice {
namespace {

using Group = Weierstrass<Sm2Curve, Sm2Avx2Scheduled>;

constexpr auto kKernels = sm2_kernels<Group>(kAvx2, {.fixed_base = 210, .variable_base = 235});

}  // namespace

extern constinit const KernelList sm2_avx2_unit = kKernels;

}  // namespace limbslice
