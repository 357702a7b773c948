// The SM2 curve. Fields include only constants.h, because schedule.cc links without the tables.
#pragma once

#include "kernels/sm2/constants.h"
#include "kernels/weierstrass/curve.h"

namespace limbslice {

#pragma GCC visibility push(hidden)

extern const BaseTable<U256, 6> kSm2Table;
extern const BaseTable<U256, 4> kSm2SmallTable;
extern const U256 kSm2B, kSm2BaseX, kSm2BaseY;

#pragma GCC visibility pop

namespace {

struct Sm2Curve {
  using U = U256;
  static constexpr const Modulus<4>& kPrime = kSm2Prime;
  static constexpr const Modulus<4>& kOrder = kSm2Order;
  static constexpr const U256& kB = kSm2B;
  static constexpr const U256& kBaseX = kSm2BaseX;
  static constexpr const U256& kBaseY = kSm2BaseY;
  static constexpr const auto& kBaseTable = kSm2Table;
  static constexpr const auto& kSmallBaseTable = kSm2SmallTable;
};

}  // namespace
}  // namespace limbslice
