// The two moduli of the curve P-256 (SP 800-186).
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// 2^256 - 2^224 + 2^192 + 2^96 - 1
constexpr Modulus kP256Prime =
    make_modulus(hex_constant("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff"));
// n
constexpr Modulus kP256Order =
    make_modulus(hex_constant("ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551"));

}  // namespace
}  // namespace limbslice
