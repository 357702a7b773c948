// The two field primes and the two group orders.
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// 2^255 - 19
constexpr Modulus kP25519 =
    make_modulus(hex_constant("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed"));
// L
constexpr Modulus kEd25519Order =
    make_modulus(hex_constant("1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed"));
// 2^256 - 2^224 - 2^96 + 2^64 - 1
constexpr Modulus kSm2Prime =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff"));
// n
constexpr Modulus kSm2Order =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123"));

// Whether 1 <= a < m.
LIMBSLICE_INLINE uint64_t mask_if_unit(const U256& a, const Modulus& m) {
  return ~mask_if_zero(a) & mask_if_less(a, m.value);
}

}  // namespace
}  // namespace limbslice
