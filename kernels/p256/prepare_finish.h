// What comes before and after each P-256 operation's multiplication. See weierstrass/kernel_base.h.
#pragma once

#include "kernels/weierstrass/kernel_base.h"

namespace limbslice {

void prepare(P256Keygen::Request& request, CurveInputs& inputs, int lane);
void finish(Requests<P256Keygen::Request> requests, Results& points);

void prepare(P256Ecdh::Request& request, CurveInputs& inputs, int lane);
void finish(Requests<P256Ecdh::Request> requests, Results& points);

void prepare(P256Sign::Request& request, CurveInputs& inputs, int lane);
void finish(Requests<P256Sign::Request> requests, Results& points);

void prepare(P256Verify::Request& request, CurveInputs& inputs, int lane);
void finish(Requests<P256Verify::Request> requests, Results& points);

// Comes before `prepare`: one inversion gives each request 2^256 / s modulo n.
void invert_s(Requests<P256Verify::Request> requests, U256* inverses);
// Comes after it, for the first `count` lanes.
void divide_by_s(CurveInputs& inputs, const U256* inverses, size_t count);

}  // namespace limbslice
