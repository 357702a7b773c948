// One request at a time, on any 64-bit target.
#include "kernels/field/montgomery_words.h"
#include "kernels/sm2/kernels.h"

namespace limbslice {
namespace {

using Group = Weierstrass<Sm2Curve, MontgomeryWords<kSm2Prime>>;

constexpr auto kKernels = sm2_kernels<Group>(kPortable, {.fixed_base = 255, .variable_base = 320});

}  // namespace

extern constinit const KernelList sm2_portable_unit = kKernels;

}  // namespace limbslice
