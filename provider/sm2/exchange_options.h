// The parameters of SM2's authenticated key exchange. limbslice/sm2.h has their names.
#pragma once

#include "limbslice/sm2.h"
#include "provider/ec/halves.h"
#include "provider/glue/digest.h"
#include "provider/glue/octets.h"
#include "provider/glue/refusals.h"

namespace limbslice {

// Functions here raise an error when they fail.
class Sm2ExchangeOptions {
 public:
  explicit Sm2ExchangeOptions(Provider& provider) : provider_(provider) {}

  static const OSSL_PARAM* settable();
  bool set(const OSSL_PARAM params[]);

  [[nodiscard]] const char* digest_name() const;
  [[nodiscard]] bool has_key_length() const;
  // Whether a derive has all that it needs. Fetches the default digest.
  bool complete();

  bool is_initiator = false;
  Octets self_id{text_bytes(LIMBSLICE_SM2_DEFAULT_ID)};
  Octets peer_id{text_bytes(LIMBSLICE_SM2_DEFAULT_ID)};
  Shared<EcPrivate> self_static_private;
  EcPublic self_static_public;
  EcPublic peer_static_public;
  SharedDigest digest;
  size_t key_length = 0;
  std::optional<Octets> peer_tag;

 private:
  enum class Slot : uint8_t {
    role,
    self_id,
    peer_id,
    self_key,
    peer_key,
    digest,
    properties,
    length,
    tag
  };

  bool set_one(const OSSL_PARAM& param);
  bool set_role(const OSSL_PARAM& param);
  bool set_id(const OSSL_PARAM& param, Octets& id) const;
  bool set_self_key(const OSSL_PARAM& param);
  bool set_self_scalar(const OSSL_PARAM& param);
  bool check_self_key(const char* role);
  bool set_peer_key(const OSSL_PARAM& param);
  bool set_key_length(const OSSL_PARAM& param);
  bool set_digest(const OSSL_PARAM* name, const OSSL_PARAM* properties);

  Provider& provider_;
  Text digest_properties_;
  Refusals<Slot> refusals_;
};

}  // namespace limbslice
