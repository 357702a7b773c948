// Key generation for X25519 and Ed25519.
#pragma once

#include "provider/curve25519/key.h"
#include "provider/glue/octets.h"
#include "provider/glue/refusals.h"

namespace limbslice {

class EcxGenerator {
 public:
  // A TLS server first generates "parameters", which gives an empty key.
  EcxGenerator(Provider& provider, EcxType type, int selection)
      : provider_(provider), type_(type), wants_pair_(selection & kBothHalves) {}

  static const OSSL_PARAM* settable_params();
  bool set_params(const OSSL_PARAM params[]);
  [[nodiscard]] Shared<EcxKey> generate(Progress /*unused*/) const;

 private:
  enum class Slot : uint8_t { properties, ikm };

  bool set_properties(const OSSL_PARAM& text);
  bool set_ikm(const OSSL_PARAM& ikm);
  bool derive_pair(limbslice_x25519_keygen_request& pair) const;

  Provider& provider_;
  EcxType type_;
  bool wants_pair_;
  Refusals<Slot> refusals_;
  Text properties_;
  Buffer labeled_ikm_;
};

}  // namespace limbslice
