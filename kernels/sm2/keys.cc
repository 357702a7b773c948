#include "kernels/sm2/keys.h"

#include "kernels/sm2/curve.h"
#include "kernels/sm2/prepare_finish.h"
#include "kernels/weierstrass/keys.h"

namespace limbslice {

using Sm2Keys = Keys<Sm2Curve>;

constinit const KeyChecks kSm2KeyChecks = Sm2Keys::kChecks;

bool sm2_is_signing_key(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] {
    const U256 d = load_big_endian(scalar);
    valid = mask_if_unit(d, kSm2Order) & ~mask_if_zero(modular_add(d, {1}, kSm2Order));
  });
  return (valid & 1) != 0;
}

void prepare(Sm2Keygen::Request& request, CurveInputs<U256>& inputs, int lane) {
  Sm2Keys::prepare_keygen(request, inputs, lane);
}

void finish(Requests<Sm2Keygen::Request> requests, Results<U256>& points) {
  Sm2Keys::store_points(requests, &Sm2Keygen::Request::public_key, points);
}

void prepare(Sm2Ecdh::Request& request, CurveInputs<U256>& inputs, int lane) {
  Sm2Keys::prepare_ecdh(request, inputs, lane);
}

void finish(Requests<Sm2Ecdh::Request> requests, Results<U256>& points) {
  Sm2Keys::store_points(requests, &Sm2Ecdh::Request::shared_point, points);
}

}  // namespace limbslice
