// The constants of the SM2 curve (GB/T 32918.5), and the multiples of its base point.
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {

// Entry i of window j is (2i + 1) * 2^(width * j) times the base point. A coordinate is stored as
// [word][entry], so that one permutation picks a word for every lane.

inline constexpr int kSm2Width = 6;
inline constexpr int kSm2Entries = 1 << (kSm2Width - 1);
inline constexpr int kSm2Windows = 256 / kSm2Width + 1;

struct alignas(64) Sm2Window {
  uint64_t x[4][kSm2Entries];
  uint64_t y[4][kSm2Entries];
};

#pragma GCC visibility push(hidden)

// SM2 values are multiplied by 2^256.
extern const Sm2Window kSm2Table[kSm2Windows];
extern const U256 kSm2B, kSm2BaseX, kSm2BaseY;

#pragma GCC visibility pop

namespace {

// 2^256 - 2^224 - 2^96 + 2^64 - 1
constexpr Modulus kSm2Prime =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff"));
// n
constexpr Modulus kSm2Order =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123"));

}  // namespace
}  // namespace limbslice
