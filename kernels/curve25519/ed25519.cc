#include "kernels/curve25519/ed25519.h"

#include "kernels/curve25519/constants.h"
#include "kernels/runtime/wipe.h"

namespace limbslice {

void ed25519_reduce(uint8_t scalar[32], const uint8_t wide[64]) {
  call_and_wipe(kScalarStackUse,
                [&] { store_little_endian(scalar, reduce_64_bytes(wide, kEd25519Order)); });
}

void ed25519_finish_signature(uint8_t s[32], const uint8_t nonce[32], const uint8_t challenge[32],
                              const uint8_t secret[32]) {
  call_and_wipe(kScalarStackUse, [&] {
    const Modulus& l = kEd25519Order;
    const U256 product =
        modular_multiply(load_little_endian(challenge), load_little_endian(secret), l);
    store_little_endian(s, modular_add(reduce(load_little_endian(nonce), l), product, l));
  });
}

}  // namespace limbslice
