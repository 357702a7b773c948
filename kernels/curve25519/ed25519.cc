#include "kernels/curve25519/ed25519.h"

#include "kernels/curve25519/constants.h"
#include "kernels/runtime/wipe.h"

namespace limbslice {
namespace {

// Any 256-bit a, reduced. L is 2^252 + c with c below 2^125, so a = low - c * top.
U256 reduce_by_order(U256 a) {
  const uint64_t top = a.word[3] >> 60;
  a.word[3] &= low_mask(60);
  const Uint128 first = Uint128{kEd25519Order.value.word[0]} * top;
  const Uint128 second = Uint128{kEd25519Order.value.word[1]} * top + (first >> 64);
  const U256 product = {{static_cast<uint64_t>(first), static_cast<uint64_t>(second),
                         static_cast<uint64_t>(second >> 64)}};
  return modular_subtract(a, product, kEd25519Order);
}

}  // namespace

void ed25519_reduce(uint8_t scalar[32], const uint8_t wide[64]) {
  call_and_wipe(kScalarStackUse, [&] {
    const Modulus<4>& l = kEd25519Order;
    const U256 high = montgomery_multiply(load_little_endian(wide + 32), l.r_squared, l);
    store_little_endian(scalar, modular_add(reduce_by_order(load_little_endian(wide)), high, l));
  });
}

void ed25519_finish_signature(uint8_t s[32], const uint8_t nonce[32], const uint8_t challenge[32],
                              const uint8_t secret[32]) {
  call_and_wipe(kScalarStackUse, [&] {
    const Modulus<4>& l = kEd25519Order;
    const U256 product =
        modular_multiply(load_little_endian(challenge), load_little_endian(secret), l);
    store_little_endian(s, modular_add(reduce_by_order(load_little_endian(nonce)), product, l));
  });
}

}  // namespace limbslice
