#include "kernels/p384/curve.h"

#include "kernels/weierstrass/ecdsa.h"

namespace limbslice {

using P384 = Ecdsa<P384Curve>;

constinit const KeyChecks kP384KeyChecks = P384::kChecks;

void prepare(P384Keygen::Request& request, CurveInputs<U384>& inputs, int lane) {
  P384::prepare_keygen(request, inputs, lane);
}

void finish(Requests<P384Keygen::Request> requests, Results<U384>& points) {
  P384::store_points(requests, &P384Keygen::Request::public_key, points);
}

void prepare(P384Ecdh::Request& request, CurveInputs<U384>& inputs, int lane) {
  P384::prepare_ecdh(request, inputs, lane);
}

void finish(Requests<P384Ecdh::Request> requests, Results<U384>& points) {
  P384::store_points(requests, &P384Ecdh::Request::shared_point, points);
}

void prepare(P384Sign::Request& request, CurveInputs<U384>& inputs, int lane) {
  P384::prepare_sign(request, inputs, lane);
}

void finish(Requests<P384Sign::Request> requests, Results<U384>& points) {
  P384::finish_sign(requests, points);
}

void prepare(P384Verify::Request& request, CurveInputs<U384>& inputs, int lane) {
  P384::prepare_verify(request, inputs, lane);
}

void finish(Requests<P384Verify::Request> requests, Results<U384>& points) {
  P384::finish_verify(requests, points);
}

}  // namespace limbslice
