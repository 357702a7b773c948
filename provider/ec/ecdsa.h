// ECDSA over a digest (FIPS 186-5, 6.4). A request that the kernels do not take, a faulty one
// included, goes to the default provider with its digest.
#pragma once

#include <array>

#include "provider/ec/ecdsa_options.h"
#include "provider/glue/family.h"

namespace limbslice {

// A SignatureScheme.
class Ecdsa : public EcdsaOptions {
 public:
  using EcdsaOptions::EcdsaOptions;

  static bool begin_message(Hasher& /*hasher*/) { return true; }
  int sign(uint8_t* out, size_t* out_size, size_t capacity, std::span<const uint8_t> digest) const;
  [[nodiscard]] int verify(std::span<const uint8_t> signature,
                           std::span<const uint8_t> digest) const;
};

inline constexpr char kEcdsaName[] = "ECDSA";

// ECDSA, and the algorithms of OpenSSL 3.4 that pair it with one digest.
extern const std::array<Algorithm, 10> kEcdsaAlgorithms;

}  // namespace limbslice
