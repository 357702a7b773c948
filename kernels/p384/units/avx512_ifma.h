// The kernels of avx512-ifma, over the real instructions or the tests' model of them.
#pragma once

#include "kernels/field/solinas_ifma.h"
#include "kernels/isa/ifma.h"
#include "kernels/p384/curve.h"
#include "kernels/weierstrass/ecdsa_kernels.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice {
namespace {

template <class Instructions, class ChainField>
consteval auto p384_ifma_kernels(const InstructionSet& set) {
  using F = SolinasIfma<kP384Prime, Ifma<Instructions, 8>>;
  return join_kernels(
      ecdsa_kernels<Weierstrass<P384Curve, F>>(set, {.fixed_base = 175, .variable_base = 185}),
      ecdsa_fixed_base_kernels<FixedBaseParallelWindows<P384Curve, F>>(set, 35),
      ecdsa_variable_base_kernels<ParallelWindows<P384Curve, F, ChainField>>(set, 86));
}

}  // namespace
}  // namespace limbslice
