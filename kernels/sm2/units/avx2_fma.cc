// Four requests in floating-point lanes.
#include "kernels/sm2/kernels.h"
#include "kernels/sm2/scheduled.h"

namespace limbslice {
namespace {

using Group = Weierstrass<Sm2Curve, Sm2FmaScheduled>;

constexpr auto kKernels = sm2_kernels<Group>(kAvx2Fma, {.fixed_base = 220, .variable_base = 250});

}  // namespace

extern constinit const KernelList sm2_avx2_fma_unit = kKernels;

}  // namespace limbslice
