// All that this folder needs to know about a curve, which is one of kernels/weierstrass, and about
// a key type that has such curves.
#pragma once

#include <cstdint>
#include <span>

#include "kernels/weierstrass/key_checks.h"
#include "provider/forward/stock.h"
#include "provider/requests/key_pool.h"

namespace limbslice {

// In bytes, on any curve. Numbers are big-endian, and a point is x, then y.
inline constexpr size_t kLargestEcScalar = 48;
inline constexpr size_t kLargestEcPoint = 2 * kLargestEcScalar;

struct EcCurve {
  const char* name;       // OpenSSL's short name
  const char* nist_name;  // or null
  FamilyId family;        // the curve is left to stock unless this is offered
  const KeyChecks& checks;
  bool (*is_valid_private_key)(const uint8_t* scalar);  // may be stricter than `checks`

  // The comments give each request's fields, before its status.
  KeyRecipe keygen;               // private key, public key
  OperationId ecdh;               // private key, the peer's public key, shared point
  OperationId ecdsa_sign = {};    // private key, nonce, digest, r and s
  OperationId ecdsa_verify = {};  // public key, digest, r and s

  [[nodiscard]] size_t size() const { return checks.size; }
};

// For an EcCurve's `keygen`. A private key is its random bytes, if `kIsValid` takes them.
template <Operation Op, bool (*kIsValid)(const uint8_t*)>
constexpr KeyRecipe ec_key_recipe(size_t vectors_at_once) {
  constexpr size_t kSize = Op::kInfo.secrets.size;
  static_assert(kSize <= kLargestEcScalar);
  static_assert(kSize <= KeyRecipe::kLargestRandom);
  const auto begin = [](void* key, const uint8_t* random) {
    std::memcpy(key, random, kSize);
    return kIsValid(random);
  };
  return {kIdOf<Op>, Op::kInfo.request_size, begin, vectors_at_once, kSize};
}

struct EcKeyType {
  std::span<const EcCurve* const> curves;  // it forwards any other
  bool implies_curve;                      // so that key generation needs no name
  const char* default_digest;              // a short name
  const StockAlgorithm& stock_keys;
  const char* own_method_advice = nullptr;  // see EcKey::advice
};

}  // namespace limbslice
