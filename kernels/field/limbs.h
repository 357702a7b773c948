// What the fields with spare bits in each limb have in common.
#pragma once

#include "kernels/field/element.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

template <class Limb, int kCount>
struct LimbArray {
  Limb limb[kCount];
};

// For limbs of one width.
template <int kWidth, int kCount>
constexpr auto kEvenOffsets = [] {
  LimbArray<int, kCount> offsets = {};
  for (int i = 0; i < kCount; i++) offsets.limb[i] = kWidth * i;
  return offsets;
}();

// Limb i of `limbs` has weight 2^offsets[i] and is read as signed.
template <class Isa, int kCount, int N>
LIMBSLICE_INLINE void reduce_lanes(Uint<N>* out, const typename Isa::Vector (&limbs)[kCount],
                                   const int* offsets, const Modulus<N>& modulus) {
  uint64_t lanes[kCount][Isa::kLanes];
  for (int i = 0; i < kCount; i++) store_lanes<Isa>(lanes[i], limbs[i]);
  for (int lane = 0; lane < Isa::kLanes; lane++) {
    int64_t own[kCount];
    for (int i = 0; i < kCount; i++) own[i] = static_cast<int64_t>(lanes[i][lane]);
    out[lane] = reduce_limbs(own, offsets, modulus);
  }
}

// Limbs centred on zero: a difference needs no bias, and is no larger than a sum.
template <class Limb, int kCount>
struct SignedLimbs {
  using Limbs = LimbArray<Limb, kCount>;
  static constexpr bool kSigned = true;
  static constexpr int sum_magnitude(int a, int b) { return a + b; }
  static constexpr int difference_magnitude(int a, int b) { return a + b; }

  template <int, int>
  static LIMBSLICE_INLINE Limbs add(const Limbs& a, const Limbs& b) {
    Limbs sum;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) sum.limb[i] = a.limb[i] + b.limb[i];
    return sum;
  }

  template <int, int>
  static LIMBSLICE_INLINE Limbs subtract(const Limbs& a, const Limbs& b) {
    Limbs difference;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) difference.limb[i] = a.limb[i] - b.limb[i];
    return difference;
  }
};

}  // namespace
}  // namespace limbslice
