// The two halves of a key as the kernels take them, and reading them from parameters.
//
// OpenSSL imports keys that it cannot use, and fails later. So a half keeps its problem until then.
#pragma once

#include <openssl/core.h>

#include <optional>
#include <span>

#include "provider/base/errors.h"
#include "provider/base/secret_bytes.h"
#include "provider/base/shared.h"
#include "provider/ec/curve.h"

namespace limbslice {

struct EcPublic {
  std::optional<Reason> problem = Reason::missing_public_key;
  uint8_t point[kLargestEcPoint] = {};  // x and y at the curve's size, and then zeros

  [[nodiscard]] bool is_present() const { return problem != Reason::missing_public_key; }
};

// It never changes, so the copies of a key share it. Read `scalar` only inside `wiping`.
struct EcPrivate {
  std::optional<Reason> problem{};
  SecretBytes<kLargestEcScalar> scalar{};
  std::atomic<uint32_t> references{1};
};

// Its scalar is zero. Null, with an error raised, without memory.
Shared<EcPrivate> make_private(const Provider& provider, const EcCurve& curve);

// Each raises the half's problem, if it has one. `role` says which key it is.
bool is_usable(const Provider& provider, const EcPublic& half, const char* role = nullptr);
bool is_usable(const Provider& provider, const Shared<EcPrivate>& half, const char* role = nullptr);

// An uncompressed point of SEC 1.
struct EncodedPoint {
  EncodedPoint(const EcCurve& curve, const EcPublic& half);

  size_t size;
  uint8_t bytes[1 + kLargestEcPoint];
};

// An uncompressed, compressed or hybrid point. Takes null for a half that is absent.
EcPublic read_public(const EcCurve& curve, const OSSL_PARAM* octets);

// Null, with an error raised, without memory.
Shared<EcPrivate> read_private(const Provider& provider, const EcCurve& curve,
                               const OSSL_PARAM& integer);

// [d]G, for a usable private half. Raises an error when it fails.
bool compute_public(Provider& provider, const EcCurve& curve, const EcPrivate& private_half,
                    EcPublic& public_half);

// Checks both halves of a key of our own, and computes the public one if it is absent.
bool complete_pair(Provider& provider, const EcCurve& curve, const Shared<EcPrivate>& private_half,
                   EcPublic& public_half, const char* role);

}  // namespace limbslice
