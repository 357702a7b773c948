// All that this folder needs to know about a curve: one of 256 bits and prime order, as in
// kernels/weierstrass.
#pragma once

#include <cstdint>
#include <span>

#include "provider/forward/stock.h"
#include "provider/requests/key_pool.h"

namespace limbslice {

// Both are big-endian, and a point is x, then y.
inline constexpr size_t kEcScalarSize = 32;
inline constexpr size_t kEcPointSize = 64;

// Every curve's requests for these operations have these layouts.

struct EcKeygenRequest {
  uint8_t private_key[kEcScalarSize];
  uint8_t public_key[kEcPointSize];
  limbslice_status status;
};

struct EcdhRequest {
  uint8_t private_key[kEcScalarSize];
  uint8_t peer_public_key[kEcPointSize];
  uint8_t shared_point[kEcPointSize];
  limbslice_status status;
};

struct EcdsaSignRequest {
  uint8_t private_key[kEcScalarSize], nonce[kEcScalarSize], digest[kEcScalarSize];
  uint8_t signature[2 * kEcScalarSize];
  limbslice_status status;
};

struct EcdsaVerifyRequest {
  uint8_t public_key[kEcPointSize], digest[kEcScalarSize], signature[2 * kEcScalarSize];
  limbslice_status status;
};

// As `submit` takes it.
std::span<std::byte> as_work(auto& request) {
  return std::as_writable_bytes(std::span(&request, 1));
}

template <typename Request, Operation Op>
  requires(sizeof(Request) == Op::kInfo.request_size && Op::kInfo.secrets.offset == 0)
inline constexpr OperationId kIdWithLayout = kIdOf<Op>;

struct EcCurve {
  const char* name;                         // OpenSSL's short name
  const char* nist_name;                    // or null
  const char* default_digest;               // a short name too
  bool is_implied_by_type;                  // so that key generation needs no name
  const char* own_method_advice = nullptr;  // see EcKey::advice
  const StockAlgorithm& stock_keys;
  KeyRecipe keygen;
  OperationId ecdh;
  OperationId ecdsa_sign = {}, ecdsa_verify = {};  // for a curve of the key type EC

  // From the curve's kernels.
  bool (*scalar_from_integer)(uint8_t* scalar, std::span<const uint8_t> integer, bool is_signed);
  bool (*is_valid_private_key)(const uint8_t* scalar);
  void (*reduce)(uint8_t* scalar, const uint8_t* wide);
  bool (*point_is_valid_var)(const uint8_t* point);
  bool (*decompress_var)(uint8_t* point, const uint8_t* x, bool y_is_odd);
};

}  // namespace limbslice
