#include "kernels/curve25519/kernels.h"

namespace limbslice {
namespace {

// Afterwards a Montgomery product with z[i] divides by the old z[i].
void invert_z(Results<U256>& points, size_t count) {
  divide_all(kP25519.r, points.z, count, kP25519);
}

U256 encode_edwards(const Results<U256>& points, size_t i) {
  U256 y = montgomery_multiply(points.y[i], points.z[i], kP25519);
  y.word[3] |= montgomery_multiply(points.x[i], points.z[i], kP25519).word[0] << 63;
  return y;
}

}  // namespace

void finish_x25519_keygen(Requests<limbslice_x25519_keygen_request> requests,
                          Results<U256>& edwards) {
  for (size_t i = 0; i < requests.count; i++) {  // u = (1 + y) / (1 - y)
    edwards.x[i] = modular_add(edwards.z[i], edwards.y[i], kP25519);
    edwards.z[i] = modular_subtract(edwards.z[i], edwards.y[i], kP25519);
  }
  invert_z(edwards, requests.count);
  for (size_t i = 0; i < requests.count; i++) {
    store_little_endian(requests[i].public_key,
                        montgomery_multiply(edwards.x[i], edwards.z[i], kP25519));
    requests[i].status = LIMBSLICE_OK;
  }
}

void finish_x25519_derive(Requests<limbslice_x25519_derive_request> requests,
                          Results<U256>& points) {
  invert_z(points, requests.count);
  for (size_t i = 0; i < requests.count; i++) {
    const U256 u = montgomery_multiply(points.x[i], points.z[i], kP25519);
    store_little_endian(requests[i].shared_secret, u);
    requests[i].status = select(mask_if_zero(u), LIMBSLICE_LOW_ORDER_POINT, LIMBSLICE_OK);
  }
}

void finish_ed25519_base(Requests<Ed25519BaseRequest> requests, Results<U256>& points) {
  invert_z(points, requests.count);
  for (size_t i = 0; i < requests.count; i++) {
    store_little_endian(requests[i].point, encode_edwards(points, i));
    requests[i].status = LIMBSLICE_OK;
  }
}

void finish_ed25519_verify(Requests<Ed25519VerifyRequest> requests, Results<U256>& points) {
  invert_z(points, requests.count);
  for (size_t i = 0; i < requests.count; i++) {
    const U256 r = load_little_endian(requests[i].signature);
    const U256 s = load_little_endian(requests[i].signature + 32);
    const uint64_t holds =
        mask_if_equal(encode_edwards(points, i), r) & mask_if_less(s, kEd25519Order.value);
    if (requests[i].status == LIMBSLICE_OK && holds == 0) {
      requests[i].status = LIMBSLICE_BAD_SIGNATURE;
    }
  }
}

}  // namespace limbslice
