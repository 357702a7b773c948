// The workloads of X25519 and Ed25519.
#pragma once

#include "kernels/curve25519/ed25519.h"
#include "kernels/curve25519/x25519.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {

inline Workload workload(X25519Keygen) {
  return {.method = Method::key_management,
          .algorithm = "X25519",
          .route = Route::pool,
          .new_call = [](const Setup& setup) { return generating(setup, "X25519", 32); }};
}

// A spoilt call's peer is a point of low order.
inline std::unique_ptr<Call> deriving_x25519(const Setup& setup) {
  const Key key = new_key(setup.library, "X25519"), peer = new_key(setup.library, "X25519");
  return deriving(setup, key,
                  setup.is_spoilt ? import_public_key(setup.library, "X25519", Bytes(32)) : peer,
                  oracle_secret(setup, key, peer));
}

inline Workload workload(X25519Derive) {
  return {.method = Method::key_exchange,
          .algorithm = "X25519",
          .route = Route::queue,
          .new_call = deriving_x25519,
          .can_be_spoilt = true};
}

inline Workload workload(Ed25519Keygen) {
  return {.method = Method::key_management,
          .algorithm = "ED25519",
          .route = Route::pool,
          .new_call = [](const Setup& setup) { return generating(setup, "ED25519", 32); }};
}

inline Workload workload(Ed25519Sign) {
  return {.method = Method::signature,
          .algorithm = "ED25519",
          .route = Route::queue,
          .new_call = [](const Setup& setup) { return signing(setup, "ED25519", nullptr); }};
}

inline Workload workload(Ed25519Verify) {
  return {.method = Method::signature,
          .algorithm = "ED25519",
          .route = Route::queue,
          .new_call = [](const Setup& setup) { return verifying(setup, "ED25519", nullptr); },
          .can_be_spoilt = true};
}

}  // namespace limbslice::workloads
