// One request across four lanes of doubles.
#include "kernels/bignum/doubles.h"
#include "kernels/rsa/kernels.h"

namespace limbslice {
namespace {

using bignum::DoublesRing, bignum::rsa_kernels;

constexpr uint32_t kCost = 100;

// After the modulus's size: a limb's bits, the limbs below the top one, and the table's rows.
constexpr auto kKernels =
    join_kernels(rsa_kernels<DoublesRing<1, 2048, 47, 44, 24>, DoublesRing<2, 1024, 47, 22, 24>, 5>(
                     kAvx2Fma, kCost),
                 rsa_kernels<DoublesRing<1, 3072, 46, 68, 40>, DoublesRing<2, 1536, 46, 34, 36>, 5>(
                     kAvx2Fma, kCost),
                 rsa_kernels<DoublesRing<1, 4096, 46, 92, 32>, DoublesRing<2, 2048, 47, 44, 24>, 5>(
                     kAvx2Fma, kCost));

}  // namespace

extern constinit const KernelList rsa_avx2_fma_unit = kKernels;

}  // namespace limbslice
