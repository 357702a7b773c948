// RSA's two primitives (RFC 8017, section 5.2), for two primes of half the modulus's size.
#pragma once

#include "kernels/operation.h"

namespace limbslice {

// A key's numbers are little-endian, as in an OSSL_PARAM. Inputs and outputs are big-endian.

template <size_t kBits>
struct RsaSignRequest {
  static constexpr size_t kSize = kBits / 8;

  // Any values are safe: a wrong one fails the check with e.
  uint8_t p[kSize / 2], q[kSize / 2], dp[kSize / 2], dq[kSize / 2], q_inverse[kSize / 2];
  uint8_t blinding[kSize];  // fresh random bytes; zeros would fail the check
  uint8_t modulus[kSize];   // odd, with its top bit set
  uint32_t exponent;        // odd, and at least 3
  // Callers leave this zero. The self-test saves time by leaving out the top bytes of dp and dq.
  uint32_t skipped_bytes;
  uint8_t input[kSize];
  uint8_t output[kSize];
  limbslice_status status;
};

template <size_t kBits>
struct RsaVerifyRequest {
  static constexpr size_t kSize = kBits / 8;

  uint8_t modulus[kSize];
  uint32_t exponent;
  uint8_t input[kSize];
  uint8_t output[kSize];
  limbslice_status status;
};

// Both operations fail with LIMBSLICE_BAD_ARGUMENT for an input that is not below the modulus, or a
// modulus or an exponent outside the above.

// Fails with LIMBSLICE_BAD_SIGNATURE, and no output, if the result does not pass the check with e.
template <size_t kBits>
struct RsaSign {
  using Request = RsaSignRequest<kBits>;
  // The self-test takes the last two, which skip most of dp and dq. The last fails the check.
  static const Request kAnswers[3];
  static constexpr OperationInfo kInfo = {kBits == 2048   ? "rsa2048-sign"
                                          : kBits == 3072 ? "rsa3072-sign"
                                                          : "rsa4096-sign",
                                          LIMBSLICE_MEMBERS(Request, p, blinding),
                                          LIMBSLICE_MEMBER(Request, output),
                                          kAnswers,
                                          /*lone_microseconds=*/150,
                                          /*first_self_tested=*/1};
};

template <size_t kBits>
struct RsaVerify {
  using Request = RsaVerifyRequest<kBits>;
  static const Request kAnswers[1];
  static constexpr OperationInfo kInfo = {kBits == 2048   ? "rsa2048-verify"
                                          : kBits == 3072 ? "rsa3072-verify"
                                                          : "rsa4096-verify",
                                          kNoSecrets, LIMBSLICE_MEMBER(Request, output), kAnswers};
};

template <>
const RsaSignRequest<2048> RsaSign<2048>::kAnswers[3];
template <>
const RsaSignRequest<3072> RsaSign<3072>::kAnswers[3];
template <>
const RsaSignRequest<4096> RsaSign<4096>::kAnswers[3];
template <>
const RsaVerifyRequest<2048> RsaVerify<2048>::kAnswers[1];
template <>
const RsaVerifyRequest<3072> RsaVerify<3072>::kAnswers[1];
template <>
const RsaVerifyRequest<4096> RsaVerify<4096>::kAnswers[1];

// Whether this CPU has kernels that beat stock's best path at every size, on OpenSSL 3.0 and 3.5.
// It does not affect which kernels can run. Without AVX2 and FMA there are none.
bool rsa_kernels_beat_stock();

}  // namespace limbslice
