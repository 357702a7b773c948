// The two moduli of the curve P-384 (SP 800-186).
#pragma once

#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// 2^384 - 2^128 - 2^96 + 2^32 - 1
constexpr Modulus kP384Prime =
    make_modulus(hex_constant("ffffffffffffffffffffffffffffffffffffffffffffffff"
                              "fffffffffffffffeffffffff0000000000000000ffffffff"));
// n
constexpr Modulus kP384Order =
    make_modulus(hex_constant("ffffffffffffffffffffffffffffffffffffffffffffffff"
                              "c7634d81f4372ddf581a0db248b0a77aecec196accc52973"));

}  // namespace
}  // namespace limbslice
