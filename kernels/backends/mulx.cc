// One request at a time, with BMI2 and ADX.
#include "kernels/backends/backends.h"
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_mulx.h"
#include "kernels/field/sm2_mulx.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"

namespace limbslice {
namespace {

using F = P25519Mulx;

constexpr Kernel kKernels[] = {
    kernel_of<X25519Derive<MontgomeryLadder<F>>>(),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Mulx>),
};

}  // namespace

constinit const Backend kMulxBackend = {"mulx", kCpuMulx, kKernels, 100};

}  // namespace limbslice
