// The two halves of an SM2 key as the kernels take them, and reading them from parameters.
#pragma once

#include <openssl/core.h>

#include <cstdint>
#include <optional>
#include <span>

#include "provider/core/errors.h"
#include "provider/core/provider.h"

namespace limbslice {

// OpenSSL imports keys that it cannot use, and fails later. So a half keeps its problem until then.

struct Sm2Public {
  std::optional<Reason> problem = Reason::missing_public_key;
  uint8_t point[64] = {};

  [[nodiscard]] bool is_present() const { return problem != Reason::missing_public_key; }
};

struct Sm2Private {
  std::optional<Reason> problem = Reason::missing_private_key;
  uint8_t scalar[32] = {};
};

struct Sm2Pair {
  Sm2Public public_half;
  Sm2Private private_half;
};

// Raises the half's problem, if it has one. `role` says which key it is.
inline bool is_usable(const Provider& provider, const auto& half, const char* role = nullptr) {
  return !half.problem || raise_error(provider, *half.problem, role);
}

inline constexpr size_t kSm2PointSize = 65;

// An uncompressed, compressed or hybrid point of SEC 1.
Sm2Public decode_sm2_point(std::span<const uint8_t> octets);
void encode_sm2_point(const Sm2Public& half, uint8_t octets[kSm2PointSize]);

// Each takes null for a half that is absent.
Sm2Public read_sm2_public(const OSSL_PARAM* octets);
void read_sm2_private(const OSSL_PARAM* integer, Sm2Private& half);

// Whether `param` is the string `text`, in either case.
bool is_text(const OSSL_PARAM* param, const char* text);
bool names_sm2_curve(const OSSL_PARAM params[]);

// Reads a key of any provider and type: `selection` is EVP_PKEY_PUBLIC_KEY or EVP_PKEY_KEYPAIR.
// False if the key does not export.
bool read_sm2_pair(const EVP_PKEY* key, int selection, Sm2Pair& pair);

// [d]G, for a usable private half. Raises an error when it fails.
bool compute_sm2_public(Provider& provider, const Sm2Private& private_half, Sm2Public& public_half);

}  // namespace limbslice
