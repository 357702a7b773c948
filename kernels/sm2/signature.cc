#include "kernels/sm2/signature.h"

#include "kernels/runtime/wipe.h"
#include "kernels/sm2/curve.h"
#include "kernels/sm2/prepare_finish.h"
#include "kernels/weierstrass/encoding.h"

namespace limbslice {

using Sm2Encoding = Encoding<Sm2Curve>;

// A signing key is R / (1 + d), or zero for a bad d.
void sm2_prepare_signing_keys(Sm2SigningKey* keys, size_t count) {
  constexpr size_t kDivisionStackUse = 4096;
  if (count == 0) return;
  call_and_wipe(kDivisionStackUse, [&] {
    U256 values[kMaxRun];
    for (size_t i = 0; i < count; i++) {
      const U256 d = load_big_endian(keys[i].bytes);
      values[i] = select(mask_if_unit(d, kSm2Order), modular_add(d, {1}, kSm2Order), {});
    }
    divide_all(kSm2Order.r, values, count, kSm2Order);
    for (size_t i = 0; i < count; i++) store_big_endian(keys[i].bytes, values[i]);
  });
}

// r = e + x, and s = (k - r * d) / (1 + d) = (k + r) / (1 + d) - r.
limbslice_status sm2_finish_signature(uint8_t signature[64], const Sm2SigningKey& key,
                                      const uint8_t digest[32],
                                      const limbslice_sm2_keygen_request& nonce) {
  limbslice_status status = LIMBSLICE_OK;
  call_and_wipe(kScalarStackUse, [&] {
    const Modulus<4>& n = kSm2Order;
    const U256 factor = load_big_endian(key.bytes);
    const U256 r = modular_add(reduce_once(load_big_endian(digest), n),
                               reduce_once(load_big_endian(nonce.public_key), n), n);
    const U256 k_plus_r = modular_add(load_big_endian(nonce.private_key), r, n);
    const U256 s = modular_subtract(montgomery_multiply(k_plus_r, factor, n), r, n);
    const uint64_t retry =
        ~mask_if_zero(nonce.status) | mask_if_zero(r) | mask_if_zero(k_plus_r) | mask_if_zero(s);
    status = select(mask_if_zero(factor), LIMBSLICE_BAD_SCALAR,
                    select(retry, LIMBSLICE_BAD_NONCE, LIMBSLICE_OK));
    store_big_endian(signature, select(mask_if_zero(status), r, {}));
    store_big_endian(signature + 32, select(mask_if_zero(status), s, {}));
  });
  return status;
}

// The point is [s]G + [r + s]P.
void prepare(Sm2Verify::Request& request, CurveInputs<U256>& inputs, int lane) {
  limbslice_status& status = request.status;
  status = LIMBSLICE_OK;
  const U256 r = Sm2Encoding::load_scalar(request.signature, status, LIMBSLICE_BAD_SIGNATURE);
  const U256 s = Sm2Encoding::load_scalar(request.signature + 32, status, LIMBSLICE_BAD_SIGNATURE);
  inputs.scalar[lane] = modular_add(r, s, kSm2Order);
  inputs.second_scalar[lane] = s;
  if (mask_if_zero(inputs.scalar[lane]) != 0) status = LIMBSLICE_BAD_SIGNATURE;
  if (!Sm2Encoding::load_point_var(inputs.point[lane], request.public_key)) {
    status = LIMBSLICE_BAD_POINT;
  }
}

// The signature holds if r = e + x mod n.
void finish(Requests<Sm2Verify::Request> requests, Results<U256>& points) {
  for (size_t i = 0; i < requests.count; i++) {
    Sm2Verify::Request& request = requests[i];
    if (request.status != LIMBSLICE_OK) continue;
    const U256 e = reduce_once(load_big_endian(request.digest), kSm2Order);
    const U256 x = modular_subtract(load_big_endian(request.signature), e, kSm2Order);
    if (!Sm2Encoding::has_x_modulo_n_var(points, i, x)) request.status = LIMBSLICE_BAD_SIGNATURE;
  }
}

}  // namespace limbslice
