// What comes before and after each SM2 operation's multiplication. See weierstrass/kernel_base.h.
#pragma once

#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

void prepare(Sm2Keygen::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<Sm2Keygen::Request> requests, Results<U256>& points);

void prepare(Sm2Ecdh::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<Sm2Ecdh::Request> requests, Results<U256>& points);

void prepare(Sm2Derive::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<Sm2Derive::Request> requests, Results<U256>& points);

void prepare(Sm2Encrypt::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<Sm2Encrypt::Request> requests, Results<U256>& shared, Results<U256>& c1);

void prepare(Sm2Verify::Request& request, CurveInputs<U256>& inputs, int lane);
void finish(Requests<Sm2Verify::Request> requests, Results<U256>& points);

}  // namespace limbslice
