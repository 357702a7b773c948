// The constants of the SM2 curve (GB/T 32918.5), and the multiples of its base point.
#pragma once

#include "kernels/weierstrass/curve.h"

namespace limbslice {

#pragma GCC visibility push(hidden)

extern const BaseWindow kSm2Table[kBaseWindows];
extern const U256 kSm2B, kSm2BaseX, kSm2BaseY;

#pragma GCC visibility pop

namespace {

// 2^256 - 2^224 - 2^96 + 2^64 - 1
constexpr Modulus kSm2Prime =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffffffffffff00000000ffffffffffffffff"));
// n
constexpr Modulus kSm2Order =
    make_modulus(hex_constant("fffffffeffffffffffffffffffffffff7203df6b21c6052b53bbf40939d54123"));

struct Sm2Curve {
  static constexpr const Modulus& kPrime = kSm2Prime;
  static constexpr const Modulus& kOrder = kSm2Order;
  static constexpr const U256& kB = kSm2B;
  static constexpr const U256& kBaseX = kSm2BaseX;
  static constexpr const U256& kBaseY = kSm2BaseY;
  static constexpr const auto& kBaseTable = kSm2Table;
};

}  // namespace
}  // namespace limbslice
