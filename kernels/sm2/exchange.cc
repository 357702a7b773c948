#include "kernels/sm2/curve.h"
#include "kernels/sm2/prepare_finish.h"
#include "kernels/weierstrass/keys.h"

namespace limbslice {
namespace {

using Sm2Encoding = Encoding<Sm2Curve>;

// 2^127 + (x mod 2^127)
U256 x_bar(const uint8_t point[64]) {
  const U256 x = load_big_endian(point);
  return {{x.word[0], x.word[1] | uint64_t{1} << 63}};
}

}  // namespace

// U = [t](P + [x_bar(R)]R) in the peer's keys P and R, where t = d + x_bar * r in our own.
void prepare(Sm2Derive::Request& request, CurveInputs<U256>& inputs, int lane) {
  bool valid = Keys<Sm2Curve>::point_is_valid_var(request.ephemeral_public_key);
  valid &= Sm2Encoding::load_point_var(inputs.point[lane], request.peer_static_public_key);
  valid &=
      Sm2Encoding::load_point_var(inputs.second_point[lane], request.peer_ephemeral_public_key);
  request.status = valid ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
  const U256 d =
      Sm2Encoding::load_scalar(request.static_private_key, request.status, LIMBSLICE_BAD_SCALAR);
  const U256 r =
      Sm2Encoding::load_scalar(request.ephemeral_private_key, request.status, LIMBSLICE_BAD_SCALAR);
  const U256 x_bar_r = modular_multiply(x_bar(request.ephemeral_public_key), r, kSm2Order);
  inputs.scalar[lane] = modular_add(d, x_bar_r, kSm2Order);
  inputs.second_scalar[lane] = x_bar(request.peer_ephemeral_public_key);
}

void finish(Requests<Sm2Derive::Request> requests, Results<U256>& points) {
  Sm2Encoding::store_points(requests, &Sm2Derive::Request::shared_point, points);
}

}  // namespace limbslice
