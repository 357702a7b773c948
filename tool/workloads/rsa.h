// The workloads of RSA: PKCS#1 v1.5 with SHA-256.
#pragma once

#include "kernels/rsa/rsa.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {

// Takes p and q, little-endian. The exponent is 65537.
Key new_rsa_key(ossl_lib_ctx_st* library, std::span<const uint8_t> p, std::span<const uint8_t> q);

// Generating a key takes up to seconds, so every call of one size has the known answers' key.
template <size_t kBits>
Key known_rsa_key(const Setup& setup) {
  const RsaSignRequest<kBits>& answer = RsaSign<kBits>::kAnswers[0];
  return new_rsa_key(setup.library, answer.p, answer.q);
}

template <size_t kBits>
Workload workload(RsaSign<kBits>) {
  return {.method = Method::signature,
          .algorithm = "RSA",
          .route = Route::direct,
          .new_call = [](const Setup& setup) {
            return signing(setup, known_rsa_key<kBits>(setup), "SHA256");
          }};
}

// It cannot be spoilt: the kernel gives no verdict, and leaves the padding to the provider.
template <size_t kBits>
Workload workload(RsaVerify<kBits>) {
  return {.method = Method::signature,
          .algorithm = "RSA",
          .route = Route::direct,
          .new_call = [](const Setup& setup) {
            return verifying(setup, known_rsa_key<kBits>(setup), "SHA256");
          }};
}

}  // namespace limbslice::workloads
