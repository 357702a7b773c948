// The key and the parameters of ECDSA on P-256.
//
// Which digests and changes are allowed differs between OpenSSL's versions and distributions. So we
// settle only the usual case, a SHA-2 digest and nothing else. Any other call goes to a twin: a
// context of the default provider with the same options. We then read its options back.
#pragma once

#include "provider/ec/key.h"
#include "provider/glue/digest.h"
#include "provider/glue/octets.h"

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

  // These four raise the default provider's errors.

  // `query` is the one that fetched the algorithm.
  bool set_query(const char* query);
  // `init_id` names one of the dispatch table's init functions. Set `key` first.
  bool init(int init_id, const char* digest, const OSSL_PARAM params[]);
  bool set(const OSSL_PARAM params[]);
  bool get(OSSL_PARAM params[]) const;

  // After the end of a message, ECDSA itself takes another digest.
  void release_digest() { digest_is_fixed_ = false; }

  // Each context is empty, with an error raised, if it could not be made.

  [[nodiscard]] StockObject new_stock_context() const;
  [[nodiscard]] StockObject twin() const;
  // One that takes a digest rather than a message.
  [[nodiscard]] StockObject twin_for_digest() const;
  int init_stock(const StockObject& stock, int init_id, const char* digest,
                 const OSSL_PARAM params[]) const;

  [[nodiscard]] int init_id() const { return init_id_; }
  [[nodiscard]] const SharedDigest& digest() const { return digest_; }
  [[nodiscard]] bool takes_size(size_t size) const {
    return digest_size_ == 0 || size == digest_size_;
  }
  [[nodiscard]] bool has_random_nonce() const { return nonce_type_ == 0; }

  Shared<EcKey> key;

 private:
  bool take_sha2(const char* name, const Text& properties);
  bool read_back(const StockObject& twin, const char* digest, const OSSL_PARAM params[]);
  [[nodiscard]] StockObject make_twin(const StockAlgorithm& algorithm, int init_id) const;

  Provider& provider_;
  const EcdsaVariant& variant_;
  Text query_;
  int init_id_ = 0;
  SharedDigest digest_;
  Text digest_properties_;
  size_t digest_size_ = 0;  // 0 allows any
  bool digest_is_fixed_ = false;
  unsigned nonce_type_ = 0;
};

}  // namespace limbslice
