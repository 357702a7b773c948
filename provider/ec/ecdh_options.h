// The parameters of ECDH, which are the default provider's.
#pragma once

#include "provider/glue/digest.h"
#include "provider/glue/octets.h"
#include "provider/glue/refusals.h"

namespace limbslice {

struct EcdhOptions {
  enum class Slot : uint8_t { cofactor_mode, kdf_type, digest, key_length, info, peer };

  int cofactor_mode = 0;  // changes nothing: the cofactor is 1
  bool uses_kdf = false;
  SharedDigest digest{};
  size_t key_length = 0;
  Octets info{};
  Refusals<Slot> refusals{};

  bool set(const Provider& provider, const OSSL_PARAM params[]);
  bool get(OSSL_PARAM params[]) const;

  static const OSSL_PARAM* settable();
  static const OSSL_PARAM* gettable();
};

}  // namespace limbslice
