// Curve constants and multiples of the base points, written by scripts/generate_tables.py.
#pragma once

#include "kernels/scalar/u256.h"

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

inline constexpr int kSm2Width = 6;
inline constexpr int kSm2Entries = 1 << (kSm2Width - 1);
inline constexpr int kSm2Windows = 256 / kSm2Width + 1;

struct alignas(64) Sm2Window {
  uint64_t x[4][kSm2Entries];
  uint64_t y[4][kSm2Entries];
};

#pragma GCC visibility push(hidden)

extern const Ed25519Window kEd25519Table[kEd25519Windows];
extern const U256 kEd25519TopX, kEd25519TopY;  // 2^255 times the base point
extern const U256 kEd25519D, kEd25519TwoD, kSqrtMinusOne;

// SM2 values are multiplied by 2^256.
extern const Sm2Window kSm2Table[kSm2Windows];
extern const U256 kSm2B, kSm2BaseX, kSm2BaseY;

#pragma GCC visibility pop

}  // namespace limbslice
