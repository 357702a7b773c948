// Two requests in 128-bit vectors, for CPUs that have AVX but not AVX2.
#include "kernels/isa/avx.h"
#include "kernels/curve25519/field/radix29.h"
#include "kernels/curve25519/kernels.h"

namespace limbslice {
namespace {

using F = P25519Radix29<Avx>;

constexpr auto kKernels = join_kernels(ladder_kernels<MontgomeryLadder<F>>(kAvx, 230),
                                       edwards_kernels<Edwards<F>>(kAvx, {205, 215}));

}  // namespace

extern constinit const KernelList curve25519_avx_unit = kKernels;

}  // namespace limbslice
