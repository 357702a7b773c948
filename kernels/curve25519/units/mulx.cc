// One request at a time, with BMI2 and ADX.
#include "kernels/curve25519/field/mulx.h"
#include "kernels/curve25519/kernels.h"

namespace limbslice {
namespace {

using F = P25519Mulx;

constexpr auto kKernels = join_kernels(ladder_kernels<MontgomeryLadder<F>>(kMulx, 100),
                                       edwards_kernels<Edwards<F>>(kMulx, {100, 100}));

}  // namespace

extern constinit const KernelList curve25519_mulx_unit = kKernels;

}  // namespace limbslice
