// The constants of edwards25519, and the multiples of its base point.
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {

// Entry i of window j is (2i + 1) * 2^(width * j) times the base point. A coordinate is stored as
// [word][entry], so that one permutation picks a word for every lane.

inline constexpr int kEd25519Width = 5;
inline constexpr int kEd25519Entries = 1 << (kEd25519Width - 1);
inline constexpr int kEd25519Windows = 256 / kEd25519Width + 1;

struct alignas(64) Ed25519Window {
  uint64_t y_plus_x[4][kEd25519Entries];
  uint64_t y_minus_x[4][kEd25519Entries];
  uint64_t t2d[4][kEd25519Entries];  // 2 * d * x * y
};

#pragma GCC visibility push(hidden)

extern const Ed25519Window kEd25519Table[kEd25519Windows];
extern const U256 kEd25519TopX, kEd25519TopY;  // 2^255 times the base point
extern const U256 kEd25519D, kEd25519TwoD, kSqrtMinusOne;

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
