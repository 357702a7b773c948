// The key and the parameters of SM2 signatures, which are the default provider's.
#pragma once

#include "provider/ec/key.h"
#include "provider/forward/hash_then_sign.h"
#include "provider/glue/refusals.h"

namespace limbslice {

inline constexpr size_t kSm3Size = 32;

class Sm2SignatureOptions {
 public:
  explicit Sm2SignatureOptions(Provider& owner);

  // As SignatureScheme describes.
  bool set_query(const char* query);
  ServedBy init(SignatureCall call, const char* digest, const OSSL_PARAM params[]);
  [[nodiscard]] StockContext new_stock_context() const;
  [[nodiscard]] const SharedDigest& digest() const { return sm3_; }
  bool set_params(const OSSL_PARAM params[]);
  bool get_params(OSSL_PARAM params[]) const;

  static const OSSL_PARAM* settable();
  static const OSSL_PARAM* gettable();

  Shared<EcKey> key;

 protected:
  // The ID is part of the digest, so it can be set only until the message starts.
  enum class Stage : uint8_t { prehashed, before_message, in_message };

  // Raises an error if it has none.
  [[nodiscard]] bool has_usable_id() const;

  Provider& provider;
  Octets id;
  Stage stage = Stage::prehashed;

 private:
  enum class Slot : uint8_t { id };

  bool fetch_sm3();
  bool is_sm3(const char* name);
  bool set_id(const OSSL_PARAM params[]);

  Text query_;
  SharedDigest sm3_;
  Refusals<Slot> refusals_;
};

}  // namespace limbslice
