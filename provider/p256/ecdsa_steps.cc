#include "provider/p256/ecdsa_steps.h"

#include <openssl/ecerr.h>

#include <algorithm>
#include <cstring>

#include "provider/ec/nonce.h"
#include "provider/p256/common.h"
#include "provider/requests/submit.h"

namespace limbslice {
namespace {

// The leftmost 256 bits, as an integer. `integer` starts as zeros.
void truncate(std::span<const uint8_t> digest, std::span<uint8_t, kEcScalarSize> integer) {
  std::ranges::copy_backward(digest.first(std::min(digest.size(), integer.size())), integer.end());
}

}  // namespace

// The standard refuses about one nonce in 2^254. That fails the request.
bool ecdsa_sign(Provider& provider, const EcPrivate& half, std::span<const uint8_t> digest,
                uint8_t* out, size_t& out_size) {
  return call_wiping([&] {
    Wiped<P256Sign::Request> request;
    std::memcpy(request.private_key, half.scalar, sizeof request.private_key);
    truncate(digest, request.digest);
    if (!derive_nonce(provider, kP256Curve, request.private_key, request.digest, request.nonce) ||
        !check_status(provider, submit<P256Sign>(provider, request))) {
      return false;
    }
    out_size = encode_ec_signature(request.signature, out);
    return true;
  });
}

std::optional<int> ecdsa_verify(Provider& provider, const EcPublic& half,
                                std::span<const uint8_t> digest, der::Bytes signature) {
  P256Verify::Request request{};
  if (!decode_ec_signature(signature, request.signature) ||
      !p256_scalar_is_valid(request.signature) ||
      !p256_scalar_is_valid(request.signature + kEcScalarSize)) {
    return std::nullopt;
  }
  std::memcpy(request.public_key, half.point, sizeof request.public_key);
  truncate(digest, request.digest);
  const limbslice_status status = submit<P256Verify>(provider, request);
  if (status == LIMBSLICE_BAD_SIGNATURE) return 0;
  if (status != LIMBSLICE_INFINITY) return check_status(provider, status) ? 1 : -1;
  raise_error(provider, stock_reason(EC_R_POINT_AT_INFINITY, ERR_LIB_EC));
  raise_error(provider, stock_reason(ERR_R_EC_LIB, ERR_LIB_EC));
  return -1;
}

}  // namespace limbslice
