// Two requests in 128-bit vectors, for CPUs that have AVX but not AVX2.
#include "kernels/isa/avx.h"
#include "kernels/backends/backends.h"
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_radix29.h"
#include "kernels/operations/curve25519.h"

namespace limbslice {
namespace {

using F = P25519Radix29<Avx>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519Derive<MontgomeryLadder<F>>>(),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>),
};

}  // namespace

constinit const Backend kAvxBackend = {"avx", kCpuAvx, kKernels, kOnlyIfMeasured};

}  // namespace limbslice
