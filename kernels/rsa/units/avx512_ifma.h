// The IFMA kernels, over the instructions or over the tests' model of them.
#pragma once

#include "kernels/bignum/ifma.h"
#include "kernels/rsa/kernels.h"

namespace limbslice {
namespace {

template <class I>
consteval auto rsa_ifma_kernels(const InstructionSet& set) {
  using bignum::IfmaRing, bignum::rsa_kernels;
  constexpr uint32_t kCost = 50;
  return join_kernels(
      rsa_kernels<IfmaRing<I, 1, 2048, 24>, IfmaRing<I, 2, 1024, 22>, 5>(set, kCost),
      rsa_kernels<IfmaRing<I, 1, 3072, 32>, IfmaRing<I, 2, 1536, 32>, 5>(set, kCost),
      rsa_kernels<IfmaRing<I, 1, 4096, 32>, IfmaRing<I, 2, 2048, 24>, 5>(set, kCost));
}

}  // namespace
}  // namespace limbslice
