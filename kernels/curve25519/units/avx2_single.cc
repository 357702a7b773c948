// One request, with parallel formulas in four floating-point lanes.
#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/kernels.h"
#include "kernels/curve25519/montgomery_parallel4.h"
#include "kernels/curve25519/scheduled.h"

namespace limbslice {
namespace {

using F = P25519FmaScheduled;

constexpr auto kKernels = join_kernels(ladder_kernels<MontgomeryParallel4<F>>(kAvx2Single, 70),
                                       edwards_kernels<EdwardsParallel<F>>(kAvx2Single, {60, 68}));

}  // namespace

extern constinit const KernelList curve25519_avx2_single_unit = kKernels;

}  // namespace limbslice
