// The curve P-384. Fields include only constants.h, because the scheduler links without the tables.
#pragma once

#include "kernels/p384/constants.h"
#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

#pragma GCC visibility push(hidden)

extern const BaseTable<U384, 4> kP384Table;  // 72 KiB, which a server finds cold
extern const U384 kP384B, kP384BaseX, kP384BaseY;

#pragma GCC visibility pop

void prepare(P384Keygen::Request& request, CurveInputs<U384>& inputs, int lane);
void finish(Requests<P384Keygen::Request> requests, Results<U384>& points);
void prepare(P384Ecdh::Request& request, CurveInputs<U384>& inputs, int lane);
void finish(Requests<P384Ecdh::Request> requests, Results<U384>& points);
void prepare(P384Sign::Request& request, CurveInputs<U384>& inputs, int lane);
void finish(Requests<P384Sign::Request> requests, Results<U384>& points);
void prepare(P384Verify::Request& request, CurveInputs<U384>& inputs, int lane);
void finish(Requests<P384Verify::Request> requests, Results<U384>& points);

namespace {

struct P384Curve {
  using U = U384;
  using Keygen = P384Keygen;
  using Ecdh = P384Ecdh;
  using Sign = P384Sign;
  using Verify = P384Verify;
  static constexpr const auto& kPrime = kP384Prime;
  static constexpr const auto& kOrder = kP384Order;
  static constexpr const U& kB = kP384B;
  static constexpr const U& kBaseX = kP384BaseX;
  static constexpr const U& kBaseY = kP384BaseY;
  static constexpr const auto& kBaseTable = kP384Table;
  static constexpr const auto& kSmallBaseTable = kP384Table;
};

}  // namespace
}  // namespace limbslice
