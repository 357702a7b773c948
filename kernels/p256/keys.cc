#include "kernels/p256/keys.h"

#include "kernels/p256/curve.h"
#include "kernels/p256/prepare_finish.h"
#include "kernels/weierstrass/keys.h"

namespace limbslice {

using P256Keys = Keys<P256Curve>;

bool p256_scalar_is_valid(const uint8_t scalar[32]) { return P256Keys::scalar_is_valid(scalar); }

bool p256_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer,
                              bool is_signed) {
  return P256Keys::scalar_from_integer(scalar, integer, is_signed);
}

void p256_reduce(uint8_t scalar[32], const uint8_t wide[64]) { P256Keys::reduce(scalar, wide); }

bool p256_point_is_valid_var(const uint8_t point[64]) {
  return P256Keys::point_is_valid_var(point);
}

bool p256_decompress_var(uint8_t point[64], const uint8_t x[32], bool y_is_odd) {
  return P256Keys::decompress_var(point, x, y_is_odd);
}

void prepare(P256Keygen::Request& request, CurveInputs& inputs, int lane) {
  P256Keys::prepare_keygen(request, inputs, lane);
}

void finish(Requests<P256Keygen::Request> requests, Results& points) {
  P256Keys::store_points(requests, &P256Keygen::Request::public_key, points);
}

void prepare(P256Ecdh::Request& request, CurveInputs& inputs, int lane) {
  P256Keys::prepare_ecdh(request, inputs, lane);
}

void finish(Requests<P256Ecdh::Request> requests, Results& points) {
  P256Keys::store_points(requests, &P256Ecdh::Request::shared_point, points);
}

}  // namespace limbslice
