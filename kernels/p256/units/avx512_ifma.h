// The kernels of avx512-ifma, over the real instructions or the tests' model of them.
#pragma once

#include "kernels/field/solinas_ifma.h"
#include "kernels/isa/ifma.h"
#include "kernels/p256/curve.h"
#include "kernels/weierstrass/ecdsa_kernels.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice {
namespace {

template <class Instructions, class ChainField>
consteval auto p256_ifma_kernels(const InstructionSet& set) {
  using F = SolinasIfma<kP256Prime, Ifma<Instructions, 8>>;
  return join_kernels(
      ecdsa_kernels<Weierstrass<P256Curve, F>>(set, {.fixed_base = 145, .variable_base = 160}),
      ecdsa_fixed_base_kernels<FixedBaseParallelWindows<P256Curve, F>>(set, 48),
      ecdsa_variable_base_kernels<ParallelWindows<P256Curve, F, ChainField>>(set, 82));
}

}  // namespace
}  // namespace limbslice
