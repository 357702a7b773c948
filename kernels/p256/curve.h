// The curve P-256. Fields include only constants.h, because schedule.cc links without the tables.
#pragma once

#include "kernels/p256/constants.h"
#include "kernels/weierstrass/curve.h"

namespace limbslice {

#pragma GCC visibility push(hidden)

extern const BaseTable<kBaseWidth> kP256Table;
extern const BaseTable<kSmallBaseWidth> kP256SmallTable;
extern const U256 kP256B, kP256BaseX, kP256BaseY;

#pragma GCC visibility pop

namespace {

struct P256Curve {
  static constexpr const Modulus& kPrime = kP256Prime;
  static constexpr const Modulus& kOrder = kP256Order;
  static constexpr const U256& kB = kP256B;
  static constexpr const U256& kBaseX = kP256BaseX;
  static constexpr const U256& kBaseY = kP256BaseY;
  static constexpr const auto& kBaseTable = kP256Table;
  static constexpr const auto& kSmallBaseTable = kP256SmallTable;
};

}  // namespace
}  // namespace limbslice
