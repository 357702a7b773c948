// The digits of a scalar for the base point's table, which constants.h describes.
//
// An odd k below 2^260 is the sum of (2 b_i - 1) * 2^i over the 260 bits of b = (k >> 1) + 2^259.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/recoding/odd_digits.h"

namespace limbslice {
namespace {

template <class Isa>
using CombSelector = typename Isa::template Selector<kCombEntries>;

// The bits of b that a block covers.
template <class Isa>
LIMBSLICE_INLINE typename Isa::Vector comb_bits(const Words<Isa>& k, int block) {
  constexpr int kBits = kCombTeeth * kCombSpacing;
  const uint64_t top = block == kCombBlocks - 1 ? 1 << (kBits - 1) : 0;
  return k.bits(kBits * block + 1, kBits) | top;
}

// The entry for bits 0, 4, 8, 12 and 16.
template <class Isa>
LIMBSLICE_INLINE Digit<Isa> comb_digit(const typename Isa::Vector& bits) {
  static_assert(kCombTeeth == 5 && kCombSpacing == 4);
  const auto negative = Isa::mask_from_bit(~bits >> 16 & 1);
  const auto teeth = (bits ^ negative) & 0x1111;
  const auto pairs = teeth | teeth >> 3;
  return {(pairs | pairs >> 6) & 15, negative};
}

}  // namespace
}  // namespace limbslice
