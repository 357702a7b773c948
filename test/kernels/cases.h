// Finished requests whose answers come from stock OpenSSL.
#pragma once

#include <vector>

#include "kernels/backend.h"
#include "test/support/bytes.h"

namespace limbslice::test {

struct Cases {
  std::vector<Bytes> good, bad;

  // A request is its fields in order, then its status.
  void add(std::initializer_list<Bytes> fields, limbslice_status status = LIMBSLICE_OK) {
    Bytes request;
    for (const Bytes& field : fields) request.insert(request.end(), field.begin(), field.end());
    const auto* bytes = reinterpret_cast<const uint8_t*>(&status);
    request.insert(request.end(), bytes, bytes + sizeof status);
    (status == LIMBSLICE_OK ? good : bad).push_back(request);
  }
};

Cases x25519_keygen_cases();
Cases x25519_derive_cases();
Cases ed25519_base_cases();
Cases ed25519_verify_cases();
Cases sm2_keygen_cases();
Cases sm2_derive_cases();
Cases sm2_ecdh_cases();
Cases sm2_verify_cases();

}  // namespace limbslice::test
