// Two requests in 128-bit vectors, for CPUs that have AVX but not AVX2.
#include "kernels/isa/avx.h"
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_radix29.h"
#include "kernels/operations/curve25519.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {
namespace {

using F = P25519Radix29<Avx>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519DeriveKernel<MontgomeryLadder<F>>>(kAvx, 230),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>, kAvx, 205),
};

}  // namespace

extern constinit const KernelList kAvxKernels = kKernels;

}  // namespace limbslice
