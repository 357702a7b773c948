// The kernels of avx512-ifma, over the real instructions or the tests' model of them.
#pragma once

#include "kernels/field/solinas_ifma.h"
#include "kernels/isa/ifma.h"
#include "kernels/sm2/kernels.h"
#include "kernels/weierstrass/parallel_windows.h"

namespace limbslice {
namespace {

template <class Instructions, class ChainField>
consteval auto sm2_ifma_kernels(const InstructionSet& set) {
  using F = SolinasIfma<kSm2Prime, Ifma<Instructions, 8>>;
  return join_kernels(
      sm2_kernels<Weierstrass<Sm2Curve, F>>(set, {.fixed_base = 145, .variable_base = 160}),
      sm2_fixed_base_kernels<FixedBaseParallelWindows<Sm2Curve, F>>(set, 48),
      sm2_variable_base_kernels<ParallelWindows<Sm2Curve, F, ChainField>>(set, 82));
}

}  // namespace
}  // namespace limbslice
