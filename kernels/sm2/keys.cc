#include "kernels/sm2/keys.h"

#include "kernels/sm2/curve.h"
#include "kernels/sm2/prepare_finish.h"
#include "kernels/weierstrass/keys.h"

namespace limbslice {

using Sm2Keys = Keys<Sm2Curve>;

bool sm2_scalar_is_valid(const uint8_t scalar[32]) { return Sm2Keys::scalar_is_valid(scalar); }

bool sm2_is_signing_key(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] {
    const U256 d = load_big_endian(scalar);
    valid = mask_if_unit(d, kSm2Order) & ~mask_if_zero(modular_add(d, {1}, kSm2Order));
  });
  return (valid & 1) != 0;
}

bool sm2_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer, bool is_signed) {
  return Sm2Keys::scalar_from_integer(scalar, integer, is_signed);
}

void sm2_reduce(uint8_t scalar[32], const uint8_t wide[64]) { Sm2Keys::reduce(scalar, wide); }

bool sm2_point_is_valid_var(const uint8_t point[64]) { return Sm2Keys::point_is_valid_var(point); }

bool sm2_decompress_var(uint8_t point[64], const uint8_t x[32], bool y_is_odd) {
  return Sm2Keys::decompress_var(point, x, y_is_odd);
}

void prepare(Sm2Keygen::Request& request, CurveInputs& inputs, int lane) {
  Sm2Keys::prepare_keygen(request, inputs, lane);
}

void finish(Requests<Sm2Keygen::Request> requests, Results& points) {
  Sm2Keys::store_points(requests, &Sm2Keygen::Request::public_key, points);
}

void prepare(Sm2Ecdh::Request& request, CurveInputs& inputs, int lane) {
  Sm2Keys::prepare_ecdh(request, inputs, lane);
}

void finish(Requests<Sm2Ecdh::Request> requests, Results& points) {
  Sm2Keys::store_points(requests, &Sm2Ecdh::Request::shared_point, points);
}

}  // namespace limbslice
