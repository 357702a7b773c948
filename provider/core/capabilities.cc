// libssl keeps a group only if the provider that serves its key type also advertises it.
#include <openssl/core_names.h>
#include <openssl/params.h>
#include <openssl/prov_ssl.h>
#include <strings.h>

#include <algorithm>

#include "provider/core/algorithms.h"
#include "provider/sm2/family.h"

namespace limbslice {
namespace {

// A version of 0 means no limit, and -1 means never.
struct TlsGroup {
  const char* name;
  const char* internal_name;
  const char* key_type;
  unsigned id;
  unsigned security_bits;
  int min_tls, max_tls, min_dtls, max_dtls;
};

constexpr TlsGroup kTlsGroups[] = {
    {"x25519", "X25519", "X25519", 29, 128, TLS1_VERSION, 0, DTLS1_VERSION, 0},
    {"curveSM2", "SM2", "curveSM2", 41, 128, TLS1_3_VERSION, 0, -1, -1},
};

OSSL_PARAM text(const char* name, const char* value) {
  return OSSL_PARAM_construct_utf8_string(name, const_cast<char*>(value), 0);
}

bool advertise(TlsGroup group, OSSL_CALLBACK* callback, void* argument) {
  const OSSL_PARAM params[] = {
      text(OSSL_CAPABILITY_TLS_GROUP_NAME, group.name),
      text(OSSL_CAPABILITY_TLS_GROUP_NAME_INTERNAL, group.internal_name),
      text(OSSL_CAPABILITY_TLS_GROUP_ALG, group.key_type),
      OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_ID, &group.id),
      OSSL_PARAM_uint(OSSL_CAPABILITY_TLS_GROUP_SECURITY_BITS, &group.security_bits),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MIN_TLS, &group.min_tls),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MAX_TLS, &group.max_tls),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MIN_DTLS, &group.min_dtls),
      OSSL_PARAM_int(OSSL_CAPABILITY_TLS_GROUP_MAX_DTLS, &group.max_dtls),
      OSSL_PARAM_END};
  return callback(params, argument) != 0;
}

}  // namespace

int get_capabilities(void* /*provider*/, const char* capability, OSSL_CALLBACK* callback,
                     void* argument) {
  if (strcasecmp(capability, "TLS-SIGALG") == 0)
    return advertise_sm2_tls_signature(callback, argument);
  // Having nothing to say is no failure: one would make SSL_CTX_new fail.
  if (strcasecmp(capability, "TLS-GROUP") != 0) return 1;
  return std::ranges::all_of(
      kTlsGroups, [&](const TlsGroup& group) { return advertise(group, callback, argument); });
}

}  // namespace limbslice
