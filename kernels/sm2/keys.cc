#include "kernels/sm2/keys.h"

#include "kernels/runtime/wipe.h"
#include "kernels/sm2/constants.h"

namespace limbslice {

bool sm2_scalar_is_valid(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] { valid = mask_if_unit(load_big_endian(scalar), kSm2Order); });
  return (valid & 1) != 0;
}

bool sm2_is_signing_key(const uint8_t scalar[32]) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] {
    const U256 d = load_big_endian(scalar);
    valid = mask_if_unit(d, kSm2Order) & ~mask_if_zero(modular_add(d, {1}, kSm2Order));
  });
  return (valid & 1) != 0;
}

bool sm2_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer, bool is_signed) {
  uint64_t valid = 0;
  call_and_wipe(kScalarStackUse, [&] {
    uint64_t excess = is_signed && !integer.empty() ? integer.back() & 0x80 : 0;
    for (size_t i = 32; i < integer.size(); i++) excess |= integer[i];
    for (size_t i = 0; i < 32; i++) scalar[31 - i] = i < integer.size() ? integer[i] : 0;
    valid = mask_if_zero(excess) & mask_if_unit(load_big_endian(scalar), kSm2Order);
  });
  return (valid & 1) != 0;
}

void sm2_reduce(uint8_t scalar[32], const uint8_t wide[64]) {
  call_and_wipe(kScalarStackUse,
                [&] { store_big_endian(scalar, reduce_64_bytes(wide, kSm2Order)); });
}

}  // namespace limbslice
