// One request at a time, on any 64-bit target.
#include "kernels/field/montgomery_words.h"
#include "kernels/p384/curve.h"
#include "kernels/weierstrass/ecdsa_kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<P384Curve, MontgomeryWords<kP384Prime>>;

constexpr auto kKernels =
    ecdsa_kernels<Group>(kPortable, {.fixed_base = 250, .variable_base = 280});

}  // namespace

extern constinit const KernelList p384_portable_unit = kKernels;

}  // namespace limbslice
