// P-256 keys: making them, checking them, and Diffie-Hellman.
#pragma once

#include <span>

#include "kernels/operation.h"

namespace limbslice {

struct P256Keygen {
  using Request = limbslice_p256_keygen_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"p256-keygen", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, public_key), kAnswers};
};

struct P256Ecdh {
  using Request = limbslice_p256_ecdh_request;
  static const Request kAnswers[kKnownAnswerCount];
  static constexpr OperationInfo kInfo = {"p256-ecdh", LIMBSLICE_MEMBER(Request, private_key),
                                          LIMBSLICE_MEMBER(Request, shared_point), kAnswers};
};

// These three are constant-time, and wipe their stack.

// Whether 1 <= scalar <= n - 1.
bool p256_scalar_is_valid(const uint8_t scalar[32]);
// Reads a little-endian integer of any size, and says whether it lies in [1, n - 1].
bool p256_scalar_from_integer(uint8_t scalar[32], std::span<const uint8_t> integer, bool is_signed);
// scalar = wide mod n, which is within 2^-256 of uniform if `wide` is uniform.
void p256_reduce(uint8_t scalar[32], const uint8_t wide[64]);

// Whether both coordinates are below p and satisfy the curve equation.
bool p256_point_is_valid_var(const uint8_t point[64]);
// False if x is not the x coordinate of a point.
bool p256_decompress_var(uint8_t point[64], const uint8_t x[32], bool y_is_odd);

}  // namespace limbslice
