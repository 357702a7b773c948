// Multiplies a 64-bit lane by way of its halves, on a multiplier that reads 32 bits.
#pragma once

#include "kernels/compiler.h"

namespace limbslice {
namespace {

template <class Isa>
struct Halves : Isa {
  using Vector = typename Isa::Vector;

  // (a mod 2^32) * factor
  static LIMBSLICE_INLINE Vector multiply_low_half(Vector a, uint32_t factor) {
    return Isa::multiply_unsigned(a, Isa::splat(factor));
  }

  // floor(a / 2^32) * factor, for signed a
  static LIMBSLICE_INLINE Vector multiply_high_half(Vector a, uint32_t factor) {
    return Isa::multiply_signed(a >> 32, Isa::splat(factor));
  }
};

}  // namespace
}  // namespace limbslice
