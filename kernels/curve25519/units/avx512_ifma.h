// The kernels of avx512-ifma, over the real instructions or the tests' model of them.
#pragma once

#include "kernels/curve25519/field/ifma.h"
#include "kernels/curve25519/kernels.h"
#include "kernels/curve25519/montgomery_across.h"
#include "kernels/isa/ifma.h"

namespace limbslice {
namespace {

template <class Instructions>
consteval auto curve25519_ifma_kernels(const InstructionSet& set) {
  using Eight = P25519Ifma<Ifma<Instructions, 8>>;
  using Four = P25519Ifma<Ifma<Instructions, 4>>;
  // The costs keep a Zen 5's ratios to avx2-single, which these compete with.
  return join_kernels(ladder_kernels<MontgomeryLadder<Eight>>(set, 105),
                      ladder_kernels<MontgomeryLadderAcross<Four>>(set, 58),
                      edwards_kernels<Edwards<Eight>>(set, 120));
}

}  // namespace
}  // namespace limbslice
