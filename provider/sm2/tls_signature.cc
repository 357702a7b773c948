// libssl 4.0 keeps the signature scheme sm2sig_sm3 of RFC 8998 only if the provider that serves
// SM2 keys also advertises it.
#include <openssl/obj_mac.h>
#include <openssl/params.h>
#include <openssl/prov_ssl.h>

#include "provider/base/host_version.h"
#include "provider/glue/params.h"
#include "provider/sm2/common.h"

namespace limbslice {

bool advertise_sm2_tls_signature(OSSL_CALLBACK* callback, void* argument) {
  if (!host_is_at_least(4, 0)) return true;
  unsigned code_point = 0x0708;
  unsigned security_bits = 128;
  int first_version = TLS1_3_VERSION;
  int no_limit = 0;
  int never = -1;
  // The headers of OpenSSL 3.0 have no macros for these names.
  const OSSL_PARAM params[] = {text_param("tls-sigalg-iana-name", "sm2sig_sm3"),
                               text_param("tls-sigalg-name", SN_sm2),
                               text_param("tls-sigalg-oid", "1.2.156.10197.1.501"),
                               OSSL_PARAM_uint("tls-sigalg-code-point", &code_point),
                               OSSL_PARAM_uint("tls-sigalg-sec-bits", &security_bits),
                               OSSL_PARAM_int("tls-min-tls", &first_version),
                               OSSL_PARAM_int("tls-max-tls", &no_limit),
                               OSSL_PARAM_int("tls-min-dtls", &never),
                               OSSL_PARAM_int("tls-max-dtls", &never),
                               OSSL_PARAM_END};
  return callback(params, argument) != 0;
}

}  // namespace limbslice
