// Four requests in integer lanes.
#include "kernels/isa/avx2.h"
#include "kernels/curve25519/field/radix29.h"
#include "kernels/curve25519/kernels.h"

namespace limbslice {
namespace {

using F = P25519Radix29<Avx2>;

constexpr auto kKernels = join_kernels(ladder_kernels<MontgomeryLadder<F>>(kAvx2, 225),
                                       edwards_kernels<Edwards<F>>(kAvx2, {205, 215}));

}  // namespace

extern constinit const KernelList curve25519_avx2_unit = kKernels;

}  // namespace limbslice
