// The workloads of P-256.
#pragma once

#include "kernels/p256/keys.h"
#include "kernels/p256/signature.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {

inline Workload workload(P256Keygen) {
  return {.method = Method::key_management,
          .algorithm = "EC",
          .route = Route::pool,
          .new_call = [](const Setup& setup) { return generating(setup, kP256, 65); }};
}

// On OpenSSL 4.0 the family sm2 offers ECDH too, so the key's provider is the one that serves it.
inline Workload workload(P256Ecdh) {
  return {.method = Method::key_management,
          .algorithm = "EC",
          .route = Route::queue,
          .new_call = [](const Setup& setup) {
            const Key key = new_key(setup.library, kP256), peer = new_key(setup.library, kP256);
            return deriving(setup, key, peer, oracle_secret(setup, key, peer));
          }};
}

inline Workload workload(P256Sign) {
  return {.method = Method::signature,
          .algorithm = "ECDSA",
          .route = Route::queue,
          .new_call = [](const Setup& setup) { return signing(setup, kP256, "SHA256"); }};
}

inline Workload workload(P256Verify) {
  return {.method = Method::signature,
          .algorithm = "ECDSA",
          .route = Route::queue,
          .new_call = [](const Setup& setup) { return verifying(setup, kP256, "SHA256"); },
          .can_be_spoilt = true};
}

}  // namespace limbslice::workloads
