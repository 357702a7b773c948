#include "tool/workloads/rsa.h"

#include <openssl/bn.h>
#include <openssl/core_names.h>
#include <openssl/param_build.h>
#include <openssl/rsa.h>

namespace limbslice::workloads {

Key new_rsa_key(OSSL_LIB_CTX* library, std::span<const uint8_t> p_bytes,
                std::span<const uint8_t> q_bytes) {
  const std::shared_ptr<BN_CTX> owner(BN_CTX_new(), BN_CTX_free);
  const std::shared_ptr<OSSL_PARAM_BLD> builder(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  require(owner && builder);
  BN_CTX* pool = owner.get();
  BN_CTX_start(pool);
  const auto number = [&] {
    BIGNUM* made = BN_CTX_get(pool);
    require(made != nullptr);
    return made;
  };
  const auto push = [&](const char* name, const BIGNUM* value) {
    require(value != nullptr && OSSL_PARAM_BLD_push_BN(builder.get(), name, value) == 1);
  };

  const BIGNUM* p = BN_lebin2bn(p_bytes.data(), static_cast<int>(p_bytes.size()), number());
  const BIGNUM* q = BN_lebin2bn(q_bytes.data(), static_cast<int>(q_bytes.size()), number());
  push(OSSL_PKEY_PARAM_RSA_FACTOR1, p);
  push(OSSL_PKEY_PARAM_RSA_FACTOR2, q);
  BIGNUM *n = number(), *e = number(), *p_less_1 = number(), *q_less_1 = number(), *phi = number();
  require(BN_mul(n, p, q, pool) && BN_set_word(e, RSA_F4) && BN_sub(p_less_1, p, BN_value_one()) &&
          BN_sub(q_less_1, q, BN_value_one()) && BN_mul(phi, p_less_1, q_less_1, pool));
  push(OSSL_PKEY_PARAM_RSA_N, n);
  push(OSSL_PKEY_PARAM_RSA_E, e);
  push(OSSL_PKEY_PARAM_RSA_D, BN_mod_inverse(number(), e, phi, pool));
  push(OSSL_PKEY_PARAM_RSA_EXPONENT1, BN_mod_inverse(number(), e, p_less_1, pool));
  push(OSSL_PKEY_PARAM_RSA_EXPONENT2, BN_mod_inverse(number(), e, q_less_1, pool));
  push(OSSL_PKEY_PARAM_RSA_COEFFICIENT1, BN_mod_inverse(number(), q, p, pool));

  const std::shared_ptr<OSSL_PARAM> params(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);
  const KeyContext importer = new_context(library, "RSA");
  EVP_PKEY* key = nullptr;
  require(params && importer && EVP_PKEY_fromdata_init(importer.get()) == 1 &&
          EVP_PKEY_fromdata(importer.get(), &key, EVP_PKEY_KEYPAIR, params.get()) == 1);
  return own(key);
}

}  // namespace limbslice::workloads
