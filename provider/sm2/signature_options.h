// The parameters of SM2 signatures, which are the default provider's.
#pragma once

#include "provider/glue/digest.h"
#include "provider/glue/octets.h"
#include "provider/glue/refusals.h"

namespace limbslice {

inline constexpr size_t kSm3Size = 32;

class Sm2SignatureOptions {
 public:
  // The ID is part of the digest, so it can be set only until the message starts.
  enum class Stage : uint8_t { prehashed, before_message, in_message };

  explicit Sm2SignatureOptions(Provider& provider);

  bool set(const OSSL_PARAM params[]);
  bool get(OSSL_PARAM params[]) const;
  static const OSSL_PARAM* settable();
  static const OSSL_PARAM* gettable();

  // These raise an error when they fail.

  const EVP_MD* sm3();
  bool is_sm3(const char* name);
  [[nodiscard]] bool has_usable_id() const;

  Text query;  // the one that fetched the algorithm
  Octets id;
  Stage stage = Stage::prehashed;

 private:
  enum class Slot : uint8_t { id };

  bool set_id(const OSSL_PARAM params[]);

  Provider& provider_;
  SharedDigest sm3_;
  Refusals<Slot> refusals_;
};

}  // namespace limbslice
