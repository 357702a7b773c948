// One request, with parallel windows in four integer lanes.
#include "kernels/p384/curve.h"
#include "kernels/p384/scheduled.h"
#include "kernels/weierstrass/ecdsa_kernels.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice {
namespace {

using Group = FixedBaseParallelWindows<P384Curve, P384Avx2Scheduled>;

constexpr auto kKernels = ecdsa_fixed_base_kernels<Group>(kAvx2Single, 88);

}  // namespace

extern constinit const KernelList p384_avx2_single_unit = kKernels;

}  // namespace limbslice
