// Four requests in integer lanes.
#include "kernels/backends/backends.h"
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_radix29.h"
#include "kernels/field/sm2_radix29.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/schedule/scheduled.h"

namespace limbslice {
namespace {

using F = P25519Radix29<Avx2>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519Derive<MontgomeryLadder<F>>>(),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Radix29<Avx2>>),
};

}  // namespace

constinit const Backend kAvx2Backend = {"avx2", kCpuAvx2, kKernels, 280};

}  // namespace limbslice
