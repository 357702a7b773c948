// The crate carries s2n-bignum's SM2 routines, though AWS-LC does not use them. They offer only a
// variable-base multiplication, so this is ECDH, less the check that the point is on the curve.
#include "test/bench/peers/peer.h"

extern "C" {
#include <s2n-bignum.h>
}

static void load(uint64_t limbs[4], const uint8_t big_endian[32]) {
  std::reverse_copy(big_endian, big_endian + 32, reinterpret_cast<uint8_t*>(limbs));
}

PEER_NAME("s2n-bignum")

PEER_FUNCTION(sm2_ecdh) {
  uint64_t scalar[4], point[12] = {}, product[12], scale[4], x[4];
  load(scalar, sample.private_key);
  load(point, sample.peer_public_key);
  load(point + 4, sample.peer_public_key + 32);
  point[8] = 1;
  for (uint64_t* coordinate : {point, point + 4, point + 8})
    bignum_tomont_sm2(coordinate, coordinate);
  sm2_montjscalarmul(product, scalar, point);
  bignum_montinv_sm2(scale, product + 8);
  bignum_montsqr_sm2(scale, scale);
  bignum_montmul_sm2(x, product, scale);
  bignum_demont_sm2(x, x);
  const auto* bytes = reinterpret_cast<const uint8_t*>(x);
  std::reverse_copy(bytes, bytes + 32, sample.output);
}
