// The constants of edwards25519, and the multiples of its base point.
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {

// A comb: a block covers 20 bits of a scalar, and one entry adds every fourth of them, each as +1
// or -1. Entry i of block j is (2^16 +- 2^12 +- 2^8 +- 2^4 +- 1) * 2^(20j) times the base point,
// with a plus where i has a one. A coordinate is stored as [word][entry], so that one permutation
// picks a word for every lane.

inline constexpr int kCombTeeth = 5;
inline constexpr int kCombSpacing = 4;
inline constexpr int kCombBlocks = 13;
inline constexpr int kCombEntries = 1 << (kCombTeeth - 1);

// Each value is halved, which saves an addition from doubling its z.
struct alignas(64) CombBlock {
  uint64_t y_plus_x[4][kCombEntries];
  uint64_t y_minus_x[4][kCombEntries];
  uint64_t t2d[4][kCombEntries];  // 2 * d * x * y
};

#pragma GCC visibility push(hidden)

extern const CombBlock kEd25519Comb[kCombBlocks];
extern const U256 kEd25519D, kEd25519TwoD, kOneHalf, kSqrtMinusOne;

#pragma GCC visibility pop

namespace {

// 2^255 - 19
constexpr Modulus kP25519 =
    make_modulus(hex_constant("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"));
// L
constexpr Modulus kEd25519Order =
    make_modulus(hex_constant("1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"));

}  // namespace
}  // namespace limbslice
