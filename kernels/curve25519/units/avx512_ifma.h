// The kernels of avx512-ifma, over the real instructions or the tests' model of them.
#pragma once

#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/field/ifma.h"
#include "kernels/curve25519/kernels.h"
#include "kernels/curve25519/montgomery_parallel8.h"
#include "kernels/isa/ifma.h"

namespace limbslice {
namespace {

template <class Instructions>
consteval auto curve25519_ifma_kernels(const InstructionSet& set) {
  using Eight = P25519Ifma<Ifma<Instructions, 8>>;
  using Four = P25519Ifma<Ifma<Instructions, 4>>;
  // The costs are a Zen 5's, less the inversion, which a run shares on any kernel.
  return join_kernels(ladder_kernels<MontgomeryLadder<Eight>>(set, 117),
                      ladder_kernels<MontgomeryParallel8<Eight>>(set, 46),
                      edwards_kernels<Edwards<Eight>>(set, {123, 137}),
                      edwards_kernels<EdwardsParallel<Four, Eight>>(set, {27, 61}));
}

}  // namespace
}  // namespace limbslice
