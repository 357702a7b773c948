#include "kernels/sm2/curve.h"
#include "kernels/sm2/prepare_finish.h"
#include "kernels/weierstrass/encoding.h"

namespace limbslice {

using Sm2Encoding = Encoding<Sm2Curve>;

void prepare(Sm2Encrypt::Request& request, CurveInputs<U256>& inputs, int lane) {
  const bool valid = Sm2Encoding::load_point_var(inputs.point[lane], request.public_key);
  request.status = valid ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
  inputs.scalar[lane] =
      Sm2Encoding::load_scalar(request.nonce, request.status, LIMBSLICE_BAD_SCALAR);
}

void finish(Requests<Sm2Encrypt::Request> requests, Results<U256>& shared, Results<U256>& c1) {
  using Request = Sm2Encrypt::Request;
  Sm2Encoding::store_points(requests, &Request::shared_point, shared, &Request::c1, c1);
}

}  // namespace limbslice
