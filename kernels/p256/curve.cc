#include "kernels/p256/curve.h"

#include "kernels/weierstrass/ecdsa.h"

namespace limbslice {

using P256 = Ecdsa<P256Curve>;

constinit const KeyChecks kP256KeyChecks = P256::kChecks;

void prepare(P256Keygen::Request& request, CurveInputs<U256>& inputs, int lane) {
  P256::prepare_keygen(request, inputs, lane);
}

void finish(Requests<P256Keygen::Request> requests, Results<U256>& points) {
  P256::store_points(requests, &P256Keygen::Request::public_key, points);
}

void prepare(P256Ecdh::Request& request, CurveInputs<U256>& inputs, int lane) {
  P256::prepare_ecdh(request, inputs, lane);
}

void finish(Requests<P256Ecdh::Request> requests, Results<U256>& points) {
  P256::store_points(requests, &P256Ecdh::Request::shared_point, points);
}

void prepare(P256Sign::Request& request, CurveInputs<U256>& inputs, int lane) {
  P256::prepare_sign(request, inputs, lane);
}

void finish(Requests<P256Sign::Request> requests, Results<U256>& points) {
  P256::finish_sign(requests, points);
}

void prepare(P256Verify::Request& request, CurveInputs<U256>& inputs, int lane) {
  P256::prepare_verify(request, inputs, lane);
}

void finish(Requests<P256Verify::Request> requests, Results<U256>& points) {
  P256::finish_verify(requests, points);
}

}  // namespace limbslice
