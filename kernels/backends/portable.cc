// One request at a time, on any 64-bit target.
#include "kernels/curve/edwards.h"
#include "kernels/curve/montgomery.h"
#include "kernels/field/p25519_radix51.h"
#include "kernels/field/sm2_words.h"
#include "kernels/operations/curve25519.h"
#include "kernels/operations/sm2.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {
namespace {

using F = P25519Radix51<Word>;

constexpr Kernel kKernels[] = {
    kernel_of<X25519DeriveKernel<MontgomeryLadder<F>>>(kPortable, 115),
    LIMBSLICE_EDWARDS_KERNELS(Edwards<F>, kPortable, 125),
    LIMBSLICE_SM2_KERNELS(Weierstrass<Sm2Words>, kPortable, 320),
};

}  // namespace

extern constinit const KernelList kPortableKernels = kKernels;

}  // namespace limbslice
