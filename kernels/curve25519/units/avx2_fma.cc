// Four requests in floating-point lanes.
#include "kernels/curve25519/kernels.h"
#include "kernels/curve25519/scheduled.h"

namespace limbslice {
namespace {

using F = P25519FmaScheduled;

constexpr auto kKernels = join_kernels(ladder_kernels<MontgomeryLadder<F>>(kAvx2Fma, 185),
                                       edwards_kernels<Edwards<F>>(kAvx2Fma, {175, 185}));

}  // namespace

extern constinit const KernelList curve25519_avx2_fma_unit = kKernels;

}  // namespace limbslice
