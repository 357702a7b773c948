#include "test/kernels/layouts/avx2.h"

#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/field/doubles.h"
#include "kernels/curve25519/field/radix29.h"
#include "kernels/curve25519/kernels.h"
#include "kernels/curve25519/montgomery_parallel4.h"
#include "kernels/field/solinas_radix29.h"
#include "kernels/isa/avx2.h"
#include "kernels/p384/curve.h"
#include "kernels/rsa/units/avx2_fma.h"
#include "kernels/sm2/field/doubles.h"
#include "kernels/sm2/kernels.h"
#include "kernels/weierstrass/co_z_ladders.h"
#include "kernels/weierstrass/ecdsa_kernels.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice::test {
namespace {

using Sm2Integers = SolinasRadix29<kSm2Prime, Avx2>;

constexpr auto kKernels = join_kernels(
    ladder_kernels<MontgomeryParallel4<P25519Doubles<Avx2Fma>>>(kAvx2Single, 1),
    edwards_kernels<EdwardsParallel<P25519Doubles<Avx2Fma>>>(kAvx2Single, {1, 1}),
    sm2_variable_base_kernels<CoZLadders<Sm2Curve, Sm2Doubles<Avx2Fma>>>(kAvx2Single, 1),
    sm2_fixed_base_kernels<FixedBaseParallelWindows<Sm2Curve, Sm2Integers>>(kAvx2Single, 1),
    ecdsa_fixed_base_kernels<FixedBaseParallelWindows<P384Curve, SolinasRadix29<kP384Prime, Avx2>>>(
        kAvx2Single, 1),
    ladder_kernels<MontgomeryLadder<P25519Radix29<Avx2>>>(kAvx2, 1),
    bignum::RsaInDoubles::kernels(kAvx2Fma, 1));

}  // namespace

constinit const KernelList kAvx2WithoutAssembly = kKernels;

}  // namespace limbslice::test
