// The arithmetic modulo the group orders that turns a nonce and its point into a signature.
#include "kernels/operations/run.h"
#include "kernels/runtime/wipe.h"
#include "kernels/scalar/moduli.h"

namespace limbslice {
namespace {

constexpr size_t kStackUse = 1024;
constexpr size_t kDivisionStackUse = 4096;

// Any 256-bit a, reduced.
U256 reduce(const U256& a, const Modulus& m) { return montgomery_multiply(a, m.r, m); }

// 64 little-endian bytes, reduced.
U256 reduce(const uint8_t wide[64], const Modulus& m) {
  const U256 high = montgomery_multiply(load_little_endian(wide + 32), m.r_squared, m);
  return modular_add(reduce(load_little_endian(wide), m), high, m);
}

}  // namespace

void ed25519_reduce(uint8_t scalar[32], const uint8_t wide[64]) {
  call_and_wipe(kStackUse, [&] { store_little_endian(scalar, reduce(wide, kEd25519Order)); });
}

void ed25519_finish_signature(uint8_t s[32], const uint8_t nonce[32], const uint8_t challenge[32],
                              const uint8_t secret[32]) {
  call_and_wipe(kStackUse, [&] {
    const Modulus& l = kEd25519Order;
    const U256 product =
        modular_multiply(load_little_endian(challenge), load_little_endian(secret), l);
    store_little_endian(s, modular_add(reduce(load_little_endian(nonce), l), product, l));
  });
}

bool sm2_scalar_is_valid(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kStackUse, [&] { valid = mask_if_unit(load_big_endian(scalar), kSm2Order); });
  return (valid & 1) != 0;
}

bool sm2_is_signing_key(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kStackUse, [&] {
    const U256 d = load_big_endian(scalar);
    valid = mask_if_unit(d, kSm2Order) & ~mask_if_zero(modular_add(d, {1}, kSm2Order));
  });
  return (valid & 1) != 0;
}

bool sm2_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer, bool is_signed) {
  uint64_t valid = 0;
  call_and_wipe(kStackUse, [&] {
    uint64_t excess = is_signed && !integer.empty() ? integer.back() & 0x80 : 0;
    for (size_t i = 32; i < integer.size(); i++) excess |= integer[i];
    for (size_t i = 0; i < 32; i++) scalar[31 - i] = i < integer.size() ? integer[i] : 0;
    valid = mask_if_zero(excess) & mask_if_unit(load_big_endian(scalar), kSm2Order);
  });
  return (valid & 1) != 0;
}

void sm2_reduce(uint8_t scalar[32], const uint8_t wide[64]) {
  call_and_wipe(kStackUse, [&] { store_big_endian(scalar, reduce(wide, kSm2Order)); });
}

// A signing key is R / (1 + d), or zero for a bad d.
void sm2_prepare_signing_keys(Sm2SigningKey* keys, size_t count) {
  if (count == 0) return;
  call_and_wipe(kDivisionStackUse, [&] {
    U256 values[kMaxRun];
    for (size_t i = 0; i < count; i++) {
      const U256 d = load_big_endian(keys[i].bytes);
      values[i] = select(mask_if_unit(d, kSm2Order), modular_add(d, {1}, kSm2Order), {});
    }
    divide_all(kSm2Order.r, values, count, kSm2Order);
    for (size_t i = 0; i < count; i++) store_big_endian(keys[i].bytes, values[i]);
  });
}

// r = e + x, and s = (k - r * d) / (1 + d) = (k + r) / (1 + d) - r.
limbslice_status sm2_finish_signature(uint8_t signature[64], const Sm2SigningKey& key,
                                      const uint8_t digest[32],
                                      const limbslice_sm2_keygen_request& nonce) {
  limbslice_status status = LIMBSLICE_OK;
  call_and_wipe(kStackUse, [&] {
    const Modulus& n = kSm2Order;
    const U256 factor = load_big_endian(key.bytes);
    const U256 r = modular_add(reduce_once(load_big_endian(digest), n),
                               reduce_once(load_big_endian(nonce.public_key), n), n);
    const U256 k_plus_r = modular_add(load_big_endian(nonce.private_key), r, n);
    const U256 s = modular_subtract(montgomery_multiply(k_plus_r, factor, n), r, n);
    const uint64_t retry =
        ~mask_if_zero(nonce.status) | mask_if_zero(r) | mask_if_zero(k_plus_r) | mask_if_zero(s);
    status = select(mask_if_zero(factor), LIMBSLICE_BAD_SCALAR,
                    select(retry, LIMBSLICE_BAD_NONCE, LIMBSLICE_OK));
    store_big_endian(signature, select(mask_if_zero(status), r, {}));
    store_big_endian(signature + 32, select(mask_if_zero(status), s, {}));
  });
  return status;
}

}  // namespace limbslice
