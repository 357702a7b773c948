// The key and the parameters of ECDSA.
//
// Which digests and changes are allowed differs between OpenSSL's versions and distributions. So we
// settle only the usual case, a SHA-2 digest and nothing else. Any other call goes to a new context
// of the default provider that mirrors our options. We then read its options back.
#pragma once

#include "provider/ec/key.h"
#include "provider/forward/hash_then_sign.h"

namespace limbslice {

// ECDSA itself, or a pairing of it with one digest.
struct EcdsaVariant {
  const char* digest;  // null for ECDSA itself
  StockAlgorithm stock;
};

class EcdsaOptions {
 public:
  EcdsaOptions(Provider& provider, const EcdsaVariant& variant)
      : provider_(provider), variant_(variant) {}

  // As SignatureScheme describes. They raise the default provider's errors.
  bool set_query(const char* query);
  ServedBy init(SignatureCall call, const char* digest, const OSSL_PARAM params[]);
  [[nodiscard]] StockContext new_stock_context() const;
  [[nodiscard]] const SharedDigest& digest() const { return digest_; }
  bool set_params(const OSSL_PARAM params[]);
  bool get_params(OSSL_PARAM params[]) const;
  // ECDSA itself then takes another digest.
  void end_message() { digest_is_fixed_ = false; }

  // A context of the default provider with the same key and options.
  [[nodiscard]] StockContext mirror() const {
    return digest_is_fixed_ ? mirror_for_message() : mirror_for_digest();
  }

  Shared<EcKey> key;

 protected:
  [[nodiscard]] StockContext mirror_for_message() const;
  [[nodiscard]] StockContext mirror_for_digest() const;

  [[nodiscard]] SignatureCall call() const { return call_; }
  [[nodiscard]] bool takes_size(size_t size) const {
    return digest_size_ == 0 || size == digest_size_;
  }
  [[nodiscard]] bool has_random_nonce() const { return nonce_type_ == 0; }

 private:
  bool take_sha2(const char* name, const Text& properties);
  bool read_back(const StockContext& stock, const char* digest, const OSSL_PARAM params[]);
  [[nodiscard]] StockContext make_mirror(const StockAlgorithm& algorithm, SignatureCall call) const;

  Provider& provider_;
  const EcdsaVariant& variant_;
  Text query_;
  SignatureCall call_ = SignatureCall::none;
  SharedDigest digest_;
  Text digest_properties_;
  size_t digest_size_ = 0;  // 0 allows any
  bool digest_is_fixed_ = false;
  unsigned nonce_type_ = 0;
};

}  // namespace limbslice
