// The curve P-256. Fields include only constants.h, because the scheduler links without the tables.
#pragma once

#include "kernels/p256/constants.h"
#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

#pragma GCC visibility push(hidden)

extern const BaseTable<U256, 6> kP256Table;
extern const BaseTable<U256, 4> kP256SmallTable;
extern const U256 kP256B, kP256BaseX, kP256BaseY;

#pragma GCC visibility pop

void prepare(P256Keygen::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<P256Keygen::Request> requests, Results<U256>& points);
void prepare(P256Ecdh::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<P256Ecdh::Request> requests, Results<U256>& points);
void prepare(P256Sign::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<P256Sign::Request> requests, Results<U256>& points);
void prepare(P256Verify::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<P256Verify::Request> requests, Results<U256>& points);

namespace {

struct P256Curve {
  using U = U256;
  using Keygen = P256Keygen;
  using Ecdh = P256Ecdh;
  using Sign = P256Sign;
  using Verify = P256Verify;
  static constexpr const auto& kPrime = kP256Prime;
  static constexpr const auto& kOrder = kP256Order;
  static constexpr const U& kB = kP256B;
  static constexpr const U& kBaseX = kP256BaseX;
  static constexpr const U& kBaseY = kP256BaseY;
  static constexpr const auto& kBaseTable = kP256Table;
  static constexpr const auto& kSmallBaseTable = kP256SmallTable;
};

}  // namespace
}  // namespace limbslice
