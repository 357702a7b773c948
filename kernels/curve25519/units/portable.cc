// One request at a time, on any 64-bit target.
#include "kernels/curve25519/field/radix51.h"
#include "kernels/curve25519/kernels.h"
#include "kernels/isa/word.h"

namespace limbslice {
namespace {

using F = P25519Radix51<Word>;

constexpr auto kKernels = join_kernels(ladder_kernels<MontgomeryLadder<F>>(kPortable, 115),
                                       edwards_kernels<Edwards<F>>(kPortable, {125, 125}));

}  // namespace

extern constinit const KernelList curve25519_portable_unit = kKernels;

}  // namespace limbslice
