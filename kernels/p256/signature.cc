#include "kernels/p256/signature.h"

#include "kernels/p256/curve.h"
#include "kernels/p256/prepare_finish.h"
#include "kernels/weierstrass/encoding.h"

namespace limbslice {

using P256Encoding = Encoding<P256Curve>;

void prepare(P256Sign::Request& request, CurveInputs& inputs, int lane) {
  request.status = LIMBSLICE_OK;
  inputs.scalar[lane] =
      P256Encoding::load_scalar(request.nonce, request.status, LIMBSLICE_BAD_NONCE);
}

// r is the x of [k]G, and s = (e + r * d) / k. The points' y is not needed, and makes room for 1/k.
void finish(Requests<P256Sign::Request> requests, Results& points) {
  const Modulus& n = kP256Order;
  U256* k_inverses = points.y;
  for (size_t i = 0; i < requests.count; i++) {
    k_inverses[i] =
        P256Encoding::load_scalar(requests[i].nonce, requests[i].status, LIMBSLICE_BAD_NONCE);
  }
  divide_r_by_both(k_inverses, n, points.z, kP256Prime, requests.count);
  for (size_t i = 0; i < requests.count; i++) {
    P256Sign::Request& request = requests[i];
    limbslice_status& status = request.status;
    const U256 e = reduce_once(load_big_endian(request.digest), n);
    const U256 r = reduce_once(montgomery_multiply(points.x[i], points.z[i], kP256Prime), n);
    const U256 d = P256Encoding::load_scalar(request.private_key, status, LIMBSLICE_BAD_SCALAR);
    const U256 s =
        montgomery_multiply(modular_add(e, modular_multiply(r, d, n), n), k_inverses[i], n);
    status = select(mask_if_zero(status) & (mask_if_zero(r) | mask_if_zero(s)), LIMBSLICE_BAD_NONCE,
                    status);
    store_big_endian(request.signature, select(mask_if_zero(status), r, {}));
    store_big_endian(request.signature + 32, select(mask_if_zero(status), s, {}));
  }
}

void invert_s(Requests<P256Verify::Request> requests, U256* inverses) {
  for (size_t i = 0; i < requests.count; i++) {
    inverses[i] = reduce_once(load_big_endian(requests[i].signature + 32), kP256Order);
  }
  divide_all(kP256Order.r, inverses, requests.count, kP256Order);
}

// The point is [e / s]G + [r / s]P.
void prepare(P256Verify::Request& request, CurveInputs& inputs, int lane) {
  limbslice_status& status = request.status;
  status = LIMBSLICE_OK;
  P256Encoding::load_scalar(request.signature + 32, status, LIMBSLICE_BAD_SIGNATURE);
  inputs.scalar[lane] =
      P256Encoding::load_scalar(request.signature, status, LIMBSLICE_BAD_SIGNATURE);
  inputs.second_scalar[lane] = reduce_once(load_big_endian(request.digest), kP256Order);
  if (!P256Encoding::load_point_var(inputs.point[lane], request.public_key)) {
    status = LIMBSLICE_BAD_POINT;
  }
}

void divide_by_s(CurveInputs& inputs, const U256* inverses, size_t count) {
  for (size_t i = 0; i < count; i++) {
    inputs.scalar[i] = montgomery_multiply(inputs.scalar[i], inverses[i], kP256Order);
    inputs.second_scalar[i] = montgomery_multiply(inputs.second_scalar[i], inverses[i], kP256Order);
  }
}

// The signature holds if r = x mod n.
void finish(Requests<P256Verify::Request> requests, Results& points) {
  for (size_t i = 0; i < requests.count; i++) {
    P256Verify::Request& request = requests[i];
    if (request.status != LIMBSLICE_OK) continue;
    if (mask_if_zero(points.z[i]) != 0) {
      request.status = LIMBSLICE_INFINITY;
    } else if (!P256Encoding::has_x_modulo_n_var(points, i, load_big_endian(request.signature))) {
      request.status = LIMBSLICE_BAD_SIGNATURE;
    }
  }
}

}  // namespace limbslice
