// One request, with parallel windows in four integer lanes.
#include "kernels/p256/curve.h"
#include "kernels/p256/scheduled.h"
#include "kernels/weierstrass/ecdsa_kernels.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice {
namespace {

using Group = FixedBaseParallelWindows<P256Curve, P256Avx2Scheduled>;

constexpr auto kKernels = ecdsa_fixed_base_kernels<Group>(kAvx2Single, 90);

}  // namespace

extern constinit const KernelList p256_avx2_single_unit = kKernels;

}  // namespace limbslice
