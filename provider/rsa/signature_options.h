// The options of an RSA signature, and the order of its calls.
#pragma once

#include <openssl/rsa.h>

#include <optional>

#include "provider/forward/mirrored_scheme.h"
#include "provider/rsa/key.h"

namespace limbslice {

// As MirroredScheme and SignatureScheme describe.
class RsaOptions : public MirroredScheme<RsaOptions, RsaKey> {
 public:
  using MirroredScheme::MirroredScheme;

  bool restart(SignatureCall call);
  bool take_digest(const char* name, const Text& properties);
  bool take_option(const OSSL_PARAM& param);
  [[nodiscard]] bool replay_options(const StockContext& stock) const;
  bool read_options(const StockContext& stock, const OSSL_PARAM params[]);
  [[nodiscard]] Text default_properties() const { return query_; }
  bool before(MessageCall call, Hasher& hasher);

 protected:
  int padding_ = RSA_PKCS1_PADDING;
  std::optional<int> salt_length_;  // nothing for stock's default, which differs between versions
  NamedDigest mask_digest_;         // no method while it follows the message's digest

 private:
  enum class Phase : uint8_t { started, updated, finished };

  bool take_padding(const OSSL_PARAM& param);
  bool take_salt_length(const OSSL_PARAM& param);

  Phase phase_ = Phase::started;
  bool had_pss_ = false;  // in a context of stock's
};

}  // namespace limbslice
