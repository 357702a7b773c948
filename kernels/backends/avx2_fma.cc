// Four requests in floating-point lanes.
#include "kernels/backends/backends.h"
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_doubles.h"
#include "kernels/field/sm2_doubles.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/schedule/scheduled.h"

namespace limbslice {
namespace {

using F = P25519Doubles<Avx2Fma>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519Derive<MontgomeryLadder<F>>>(),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Doubles<Avx2Fma>>),
};

}  // namespace

constinit const Backend kAvx2FmaBackend = {"avx2-fma", kCpuAvx2 | kCpuFma, kKernels, 260};

}  // namespace limbslice
