// `prepare` and `finish` for ECDSA (FIPS 186-5, 6.4). Each curve compiles them once.
#pragma once

#include "kernels/weierstrass/keys.h"

namespace limbslice {
namespace {

template <WeierstrassCurve Curve>
struct Ecdsa : Keys<Curve> {
  using U = typename Curve::U;
  using Keys<Curve>::load_scalar, Keys<Curve>::kSize;

  // Fails with LIMBSLICE_BAD_SCALAR for a key outside [1, n - 1]. Otherwise a nonce outside that
  // range, r = 0 or s = 0 gives LIMBSLICE_BAD_NONCE.
  static void prepare_sign(auto& request, CurveInputs<U>& inputs, int lane) {
    request.status = LIMBSLICE_OK;
    inputs.scalar[lane] = load_scalar(request.nonce, request.status, LIMBSLICE_BAD_NONCE);
  }

  // r is the x of [k]G, and s = (e + r * d) / k. The points' y is not needed, and makes room for
  // 1/k.
  static void finish_sign(auto requests, Results<U>& points) {
    const auto& n = Curve::kOrder;
    U* k_inverses = points.y;
    for (size_t i = 0; i < requests.count; i++) {
      k_inverses[i] = load_scalar(requests[i].nonce, requests[i].status, LIMBSLICE_BAD_NONCE);
    }
    divide_r_by_both(k_inverses, n, points.z, Curve::kPrime, requests.count);
    for (size_t i = 0; i < requests.count; i++) {
      auto& request = requests[i];
      limbslice_status& status = request.status;
      const U e = reduce_once(load_big_endian<U>(request.digest), n);
      const U r = reduce_once(montgomery_multiply(points.x[i], points.z[i], Curve::kPrime), n);
      const U d = load_scalar(request.private_key, status, LIMBSLICE_BAD_SCALAR);
      const U s =
          montgomery_multiply(modular_add(e, modular_multiply(r, d, n), n), k_inverses[i], n);
      status = select(mask_if_zero(status) & (mask_if_zero(r) | mask_if_zero(s)),
                      LIMBSLICE_BAD_NONCE, status);
      store_big_endian(request.signature, select(mask_if_zero(status), r, {}));
      store_big_endian(request.signature + kSize, select(mask_if_zero(status), s, {}));
    }
  }

  // The point is [e / s]G + [r / s]P, and the kernel divides by s. Fails with LIMBSLICE_BAD_POINT
  // for a key off the curve.
  static void prepare_verify(auto& request, CurveInputs<U>& inputs, int lane) {
    limbslice_status& status = request.status;
    status = LIMBSLICE_OK;
    load_scalar(request.signature + kSize, status, LIMBSLICE_BAD_SIGNATURE);
    inputs.scalar[lane] = load_scalar(request.signature, status, LIMBSLICE_BAD_SIGNATURE);
    inputs.second_scalar[lane] = reduce_once(load_big_endian<U>(request.digest), Curve::kOrder);
    if (!Ecdsa::load_point_var(inputs.point[lane], request.public_key))
      status = LIMBSLICE_BAD_POINT;
  }

  // The signature holds if r = x mod n. Stock calls a point at infinity an error, not a verdict.
  static void finish_verify(auto requests, Results<U>& points) {
    for (size_t i = 0; i < requests.count; i++) {
      auto& request = requests[i];
      if (request.status != LIMBSLICE_OK) continue;
      if (mask_if_zero(points.z[i]) != 0) {
        request.status = LIMBSLICE_INFINITY;
      } else if (!Ecdsa::has_x_modulo_n_var(points, i, load_big_endian<U>(request.signature))) {
        request.status = LIMBSLICE_BAD_SIGNATURE;
      }
    }
  }
};

}  // namespace
}  // namespace limbslice
