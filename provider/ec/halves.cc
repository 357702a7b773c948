#include "provider/ec/halves.h"

#include <openssl/ec.h>

#include <bit>
#include <cstring>

#include "provider/base/wiping.h"
#include "provider/ec/request.h"
#include "provider/requests/submit.h"

namespace limbslice {
namespace {

EcPublic decode_point(const EcCurve& curve, std::span<const uint8_t> octets) {
  EcPublic half{Reason::bad_point_encoding};
  if (octets.empty()) return half;
  if (octets.size() == 1 && octets[0] == 0) return {Reason::point_at_infinity};
  const int form = octets[0] & ~1;
  const bool y_is_odd = octets[0] & 1;
  bool on_curve = false;
  if (octets.size() == 1 + curve.size() && form == POINT_CONVERSION_COMPRESSED) {
    on_curve = curve.checks.decompress_var(half.point, &octets[1], y_is_odd);
  } else if (octets.size() == 1 + 2 * curve.size() &&
             (octets[0] == POINT_CONVERSION_UNCOMPRESSED ||
              (form == POINT_CONVERSION_HYBRID && y_is_odd == (octets.back() & 1)))) {
    std::memcpy(half.point, &octets[1], 2 * curve.size());
    on_curve = curve.checks.point_is_valid_var(half.point);
  } else {
    return half;
  }
  half.problem = on_curve ? std::nullopt : std::optional(Reason::bad_point);
  return half;
}

}  // namespace

Shared<EcPrivate> make_private(const Provider& provider, const EcCurve& curve) {
  Shared<EcPrivate> half(create_or_raise<EcPrivate>(provider));
  if (!half || !half->scalar.allocate(provider, curve.size())) return {};
  return half;
}

bool is_usable(const Provider& provider, const EcPublic& half, const char* role) {
  return !half.problem || raise_error(provider, *half.problem, role);
}

bool is_usable(const Provider& provider, const Shared<EcPrivate>& half, const char* role) {
  const std::optional<Reason> problem = half ? half->problem : Reason::missing_private_key;
  return !problem || raise_error(provider, *problem, role);
}

EncodedPoint::EncodedPoint(const EcCurve& curve, const EcPublic& half)
    : size(1 + 2 * curve.size()), bytes{POINT_CONVERSION_UNCOMPRESSED} {
  std::memcpy(&bytes[1], half.point, sizeof half.point);
}

EcPublic read_public(const EcCurve& curve, const OSSL_PARAM* octets) {
  if (!octets) return {};
  if (octets->data_type != OSSL_PARAM_OCTET_STRING || !octets->data) {
    return {Reason::bad_point_encoding};
  }
  return decode_point(curve, {static_cast<const uint8_t*>(octets->data), octets->data_size});
}

// An OSSL_PARAM integer has any width, and the machine's byte order.
Shared<EcPrivate> read_private(const Provider& provider, const EcCurve& curve,
                               const OSSL_PARAM& integer) {
  static_assert(std::endian::native == std::endian::little);
  Shared<EcPrivate> half = make_private(provider, curve);
  const bool is_signed = integer.data_type == OSSL_PARAM_INTEGER;
  const bool is_integer = is_signed || integer.data_type == OSSL_PARAM_UNSIGNED_INTEGER;
  const std::span bytes(static_cast<const uint8_t*>(integer.data),
                        is_integer && integer.data ? integer.data_size : 0);
  if (half &&
      (bytes.empty() || !curve.checks.scalar_from_integer(half->scalar.data(), bytes, is_signed))) {
    half->problem = Reason::bad_scalar;
  }
  return half;
}

bool compute_public(Provider& provider, const EcCurve& curve, const EcPrivate& private_half,
                    EcPublic& public_half) {
  return call_wiping([&] {
    EcRequest request(curve);
    request.add_scalar(private_half.scalar.data());
    const auto point = request.add_pair();
    if (!check_status(provider, run_now(provider, curve.keygen.operation, request.data())))
      return false;
    std::ranges::copy(point, public_half.point);
    public_half.problem.reset();
    return true;
  });
}

bool complete_pair(Provider& provider, const EcCurve& curve, const Shared<EcPrivate>& private_half,
                   EcPublic& public_half, const char* role) {
  if (public_half.is_present() && !is_usable(provider, public_half, role)) return false;
  return is_usable(provider, private_half, role) &&
         (public_half.is_present() || compute_public(provider, curve, *private_half, public_half));
}

}  // namespace limbslice
