// One Keccak state and eight coefficients at a time, on any 64-bit target.
#include "kernels/mlkem/kernels.h"
#include "kernels/mlkem/lanes_baseline.h"

namespace limbslice {
namespace {

constexpr auto kKernels = mlkem::kernels<mlkem::BaselineLanes>(kPortable, 100);

}  // namespace

extern constinit const KernelList mlkem_portable_unit = kKernels;

}  // namespace limbslice
