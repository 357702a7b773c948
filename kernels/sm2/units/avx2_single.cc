// One request: parallel formulas in four floating-point lanes, or parallel windows in integer ones.
#include "kernels/sm2/kernels.h"
#include "kernels/sm2/scheduled.h"
#include "kernels/weierstrass/co_z_ladders.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice {
namespace {

using Group = CoZLadders<Sm2Curve, Sm2FmaScheduled>;

constexpr auto kKernels = join_kernels(
    sm2_variable_base_kernels<Group>(kAvx2Single, 180),
    sm2_fixed_base_kernels<FixedBaseParallelWindows<Sm2Curve, Sm2Avx2Scheduled>>(kAvx2Single, 90));

}  // namespace

extern constinit const KernelList sm2_avx2_single_unit = kKernels;

}  // namespace limbslice
