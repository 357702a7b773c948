#include "kernels/sm2/keys.h"

#include "kernels/runtime/wipe.h"
#include "kernels/sm2/curve.h"
#include "kernels/sm2/keys_kernels.h"
#include "kernels/weierstrass/encoding.h"

namespace limbslice {

using Sm2Encoding = Encoding<Sm2Curve>;

bool sm2_scalar_is_valid(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] { valid = mask_if_unit(load_big_endian(scalar), kSm2Order); });
  return (valid & 1) != 0;
}

bool sm2_is_signing_key(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] {
    const U256 d = load_big_endian(scalar);
    valid = mask_if_unit(d, kSm2Order) & ~mask_if_zero(modular_add(d, {1}, kSm2Order));
  });
  return (valid & 1) != 0;
}

bool sm2_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer, bool is_signed) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] {
    uint64_t excess = is_signed && !integer.empty() ? integer.back() & 0x80 : 0;
    for (size_t i = 32; i < integer.size(); i++) excess |= integer[i];
    for (size_t i = 0; i < 32; i++) scalar[31 - i] = i < integer.size() ? integer[i] : 0;
    valid = mask_if_zero(excess) & mask_if_unit(load_big_endian(scalar), kSm2Order);
  });
  return (valid & 1) != 0;
}

void sm2_reduce(uint8_t scalar[32], const uint8_t wide[64]) {
  call_and_wipe(kScalarStackUse,
                [&] { store_big_endian(scalar, reduce_64_bytes(wide, kSm2Order)); });
}

bool sm2_point_is_valid_var(const uint8_t point[64]) {
  CurvePoint unused;
  return Sm2Encoding::load_point_var(unused, point);
}

bool sm2_decompress_var(uint8_t point[64], const uint8_t x[32], bool y_is_odd) {
  return Sm2Encoding::decompress_var(point, x, y_is_odd);
}

void prepare_sm2_keygen(Sm2Keygen::Request& request, CurveInputs& inputs, int lane) {
  request.status = LIMBSLICE_OK;
  inputs.scalar[lane] =
      Sm2Encoding::load_scalar(request.private_key, request.status, LIMBSLICE_BAD_SCALAR);
}

void finish_sm2_keygen(Requests<Sm2Keygen::Request> requests, Results& points) {
  Sm2Encoding::store_points(requests, &Sm2Keygen::Request::public_key, points);
}

void prepare_sm2_ecdh(Sm2Ecdh::Request& request, CurveInputs& inputs, int lane) {
  const bool valid = Sm2Encoding::load_point_var(inputs.point[lane], request.peer_public_key);
  request.status = valid ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
  inputs.scalar[lane] =
      Sm2Encoding::load_scalar(request.private_key, request.status, LIMBSLICE_BAD_SCALAR);
}

void finish_sm2_ecdh(Requests<Sm2Ecdh::Request> requests, Results& points) {
  Sm2Encoding::store_points(requests, &Sm2Ecdh::Request::shared_point, points);
}

}  // namespace limbslice
