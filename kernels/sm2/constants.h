// The two moduli of the SM2 curve (GB/T 32918.5).
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// 2^256 - 2^224 - 2^96 + 2^64 - 1
constexpr Modulus kSm2Prime =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff"));
// n
constexpr Modulus kSm2Order =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123"));

}  // namespace
}  // namespace limbslice
