#include "test/provider/sm2/sm2_support.h"

#include <openssl/bn.h>

namespace limbslice::test {

Bytes sm2_digest_that_verifies(const Bytes& d, const Bytes& r, const Bytes& s) {
  const std::shared_ptr<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  const BIGNUM* n = EC_GROUP_get0_order(kSm2.group());
  const Number k = number_of(r);
  BN_add(k.get(), k.get(), number_of(s).get());
  BN_mul(k.get(), k.get(), number_of(d).get(), scratch.get());
  BN_mod_add(k.get(), k.get(), number_of(s).get(), n, scratch.get());
  const Number x = number_of(kSm2.shared_x(kSm2.bytes_of(k.get()), {}));
  BN_mod_sub(k.get(), number_of(r).get(), x.get(), n, scratch.get());
  return kSm2.bytes_of(k.get());
}

}  // namespace limbslice::test
