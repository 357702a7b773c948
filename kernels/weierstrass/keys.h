// `prepare` and `finish` for key generation and ECDH, and the checks on keys. Each curve
// compiles them once.
#pragma once

#include "kernels/runtime/wipe.h"
#include "kernels/weierstrass/encoding.h"
#include "kernels/weierstrass/kernel_base.h"
#include "kernels/weierstrass/key_checks.h"

namespace limbslice {
namespace {

template <WeierstrassCurve Curve>
struct Keys : Encoding<Curve> {
  using U = typename Curve::U;
  static constexpr size_t kSize = U::kBytes;

  static bool scalar_is_valid(const uint8_t scalar[kSize]) {
    uint64_t valid = 0;
    call_and_wipe(kScalarStackUse,
                  [&] { valid = mask_if_unit(load_big_endian<U>(scalar), Curve::kOrder); });
    return (valid & 1) != 0;
  }

  static bool scalar_from_integer(uint8_t scalar[kSize], std::span<const uint8_t> integer,
                                  bool is_signed) {
    uint64_t valid = 0;
    call_and_wipe(kScalarStackUse, [&] {
      uint64_t excess = is_signed && !integer.empty() ? integer.back() & 0x80 : 0;
      for (size_t i = kSize; i < integer.size(); i++) excess |= integer[i];
      for (size_t i = 0; i < kSize; i++)
        scalar[kSize - 1 - i] = i < integer.size() ? integer[i] : 0;
      valid = mask_if_zero(excess) & mask_if_unit(load_big_endian<U>(scalar), Curve::kOrder);
    });
    return (valid & 1) != 0;
  }

  static void reduce(uint8_t scalar[kSize], const uint8_t wide[64]) {
    call_and_wipe(kScalarStackUse,
                  [&] { store_big_endian(scalar, reduce_64_bytes(wide, Curve::kOrder)); });
  }

  static bool point_is_valid_var(const uint8_t point[2 * kSize]) {
    CurvePoint<U> unused;
    return Keys::load_point_var(unused, point);
  }

  static constexpr KeyChecks kChecks = {kSize,  scalar_is_valid,    scalar_from_integer,
                                        reduce, point_is_valid_var, Keys::decompress_var};

  static void prepare_keygen(auto& request, CurveInputs<U>& inputs, int lane) {
    request.status = LIMBSLICE_OK;
    inputs.scalar[lane] =
        Keys::load_scalar(request.private_key, request.status, LIMBSLICE_BAD_SCALAR);
  }

  static void prepare_ecdh(auto& request, CurveInputs<U>& inputs, int lane) {
    const bool valid = Keys::load_point_var(inputs.point[lane], request.peer_public_key);
    request.status = valid ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
    inputs.scalar[lane] =
        Keys::load_scalar(request.private_key, request.status, LIMBSLICE_BAD_SCALAR);
  }
};

}  // namespace
}  // namespace limbslice
