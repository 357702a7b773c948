// One request at a time, on any 64-bit target.
#include "kernels/field/montgomery_words.h"
#include "kernels/p256/curve.h"
#include "kernels/weierstrass/ecdsa_kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P256Curve, MontgomeryWords<kP256Prime>>;

constexpr auto kKernels =
    ecdsa_kernels<Group>(kPortable, {.fixed_base = 255, .variable_base = 320});

}  // namespace

extern constinit const KernelList p256_portable_unit = kKernels;

}  // namespace limbslice
