#include "provider/core/algorithms.h"

#include <openssl/core_dispatch.h>

#include "provider/core/host_version.h"
#include "provider/sm2/family.h"

namespace limbslice {
namespace {

// Without fips=yes here, a query that demands it never matches.
constexpr const char* kProperties = "provider=limbslice";

// A row is {names, kProperties, functions, description}, with the default provider's names.
const OSSL_ALGORITHM kKeyManagers[] = {
    {"X25519:1.3.101.110", kProperties, kX25519KeyManager, "limbslice X25519"},
    {"ED25519:1.3.101.112", kProperties, kEd25519KeyManager, "limbslice Ed25519"},
    {kSm2Names, kProperties, kSm2KeyManager, "limbslice SM2"},
    {kCurveSm2, kProperties, kCurveSm2KeyManager, "limbslice curveSM2"},
    {},
};

const OSSL_ALGORITHM kKeyExchanges[] = {
    {"X25519:1.3.101.110", kProperties, kX25519Exchange, "limbslice X25519"},
    {kSm2ExchangeNames, kProperties, kSm2Exchange, "limbslice SM2 key exchange"},
    {kCurveSm2, kProperties, kCurveSm2Exchange, "limbslice ECDH on the SM2 curve"},
    {},
};

// The first two rows exist from OpenSSL 3.4 on.
const OSSL_ALGORITHM kSignatures[] = {
    {"ED25519ctx", kProperties, kEd25519ctxSignature, "limbslice Ed25519ctx"},
    {"ED25519ph", kProperties, kEd25519phSignature, "limbslice Ed25519ph"},
    {"ED25519:1.3.101.112", kProperties, kEd25519Signature, "limbslice Ed25519"},
    {kSm2Names, kProperties, kSm2Signature, "limbslice SM2"},
    {},
};

}  // namespace

const OSSL_ALGORITHM* query_operation(void* /*provider*/, int operation, int* no_store) {
  *no_store = 0;
  switch (operation) {
    case OSSL_OP_KEYMGMT:
      return kKeyManagers;
    case OSSL_OP_KEYEXCH:
      return kKeyExchanges;
    case OSSL_OP_SIGNATURE:
      return rows_since(3, 4, kSignatures, 2);
    case OSSL_OP_ENCODER:
      return kSm2Encoders;
    default:
      return nullptr;
  }
}

}  // namespace limbslice
