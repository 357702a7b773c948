// The rings of the IFMA kernels, over the instructions or over the tests' model of them.
#pragma once

#include "kernels/bignum/ifma.h"
#include "kernels/rsa/kernels.h"

namespace limbslice::bignum {
namespace {

// The numbers in a vector, their bits, and the table's rows.
template <class I>
using RsaInIfma = RsaSizes<RsaRings<IfmaRing<I, 1, 2048, 24>, IfmaRing<I, 2, 1024, 22>>,
                           RsaRings<IfmaRing<I, 1, 3072, 32>, IfmaRing<I, 2, 1536, 32>>,
                           RsaRings<IfmaRing<I, 1, 4096, 32>, IfmaRing<I, 2, 2048, 24>>>;

}  // namespace
}  // namespace limbslice::bignum
