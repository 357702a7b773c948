// One request at a time, on any 64-bit target.
#include "kernels/backends/backends.h"
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_radix51.h"
#include "kernels/field/sm2_words.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"

namespace limbslice {
namespace {

using F = P25519Radix51<Word>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519Derive<MontgomeryLadder<F>>>(),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Words>),
};

}  // namespace

constinit const Backend kPortableBackend = {"portable", 0, kKernels, 160};

}  // namespace limbslice
