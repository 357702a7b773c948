// Compiler controls for the arithmetic.
//
// Headers that a kernel includes put their functions in an unnamed namespace. A
// copy with external linkage, compiled for AVX2, could be the one that the linker gives to
// baseline callers.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __OPTIMIZE__
#define LIMBSLICE_ALWAYS __attribute__((always_inline))
#else
#define LIMBSLICE_ALWAYS
#endif
#define LIMBSLICE_INLINE LIMBSLICE_ALWAYS inline
#define LIMBSLICE_NOINLINE __attribute__((noinline))
#define LIMBSLICE_UNROLL _Pragma("GCC unroll 32")
// For hot code that must fit the cache of decoded instructions.
#define LIMBSLICE_ROLLED _Pragma("GCC unroll 1")

namespace limbslice {

using Uint128 = __uint128_t;
using Int128 = __int128_t;

namespace {

// Hides a value from the optimiser, which could otherwise turn a mask back into a branch.
LIMBSLICE_INLINE uint64_t opaque(uint64_t value) {
  __asm__("" : "+r"(value));
  return value;
}

LIMBSLICE_INLINE uint64_t mask_from_bit(uint64_t bit) { return opaque(0 - bit); }

LIMBSLICE_INLINE uint64_t mask_if_zero(uint64_t value) {
  return mask_from_bit((~value & (value - 1)) >> 63);
}

constexpr uint64_t low_mask(int bits) { return (uint64_t{1} << bits) - 1; }
constexpr int larger(int a, int b) { return a > b ? a : b; }
constexpr int smaller(int a, int b) { return a < b ? a : b; }

}  // namespace
}  // namespace limbslice
