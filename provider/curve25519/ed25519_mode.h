// Which variant of Ed25519 a context uses, and the parameters that choose it. The variants came to
// OpenSSL in 3.2, as parameters, and in 3.4 as algorithms of their own.
#pragma once

#include <openssl/core.h>

#include <array>

#include "provider/curve25519/ed25519_hashing.h"
#include "provider/glue/refusals.h"

namespace limbslice {

// PROV_R_INVALID_EDDSA_INSTANCE_FOR_ATTEMPTED_OPERATION, which older headers lack. Older libraries
// have no text for it either.
Reason wrong_ed25519_instance();

struct Ed25519Mode {
  enum class Slot : uint8_t { instance };

  Ed25519Variant variant = Ed25519Variant::pure;
  bool variant_is_fixed = false;
  bool takes_digest = false;  // the caller passes SHA-512 of the message, for Ed25519ph
  uint8_t context_size = 0;
  std::array<uint8_t, 255> context = {};
  Refusals<Slot> refusals{};

  bool set_params(const Host& host, const OSSL_PARAM params[]);

  static const OSSL_PARAM* settable_params();
  static const OSSL_PARAM* settable_params_of_variant();
  static const OSSL_PARAM* gettable_params();
};

}  // namespace limbslice
