// The rings of the AVX2 kernels, for the unit and for the tests.
#pragma once

#include "kernels/bignum/doubles.h"
#include "kernels/rsa/kernels.h"

namespace limbslice::bignum {
namespace {

// The numbers in a vector and their bits; a limb's bits, the limbs below the top one, and the rows.
using RsaInDoubles =
    RsaSizes<RsaRings<DoublesRing<1, 2048, 47, 44, 24>, DoublesRing<2, 1024, 47, 22, 24>>,
             RsaRings<DoublesRing<1, 3072, 46, 68, 40>, DoublesRing<2, 1536, 46, 34, 36>>,
             RsaRings<DoublesRing<1, 4096, 46, 92, 32>, DoublesRing<2, 2048, 47, 44, 24>>>;

}  // namespace
}  // namespace limbslice::bignum
