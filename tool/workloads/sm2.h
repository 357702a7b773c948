// The workloads of SM2's keys, exchanges and signatures.
#pragma once

#include "kernels/sm2/exchange.h"
#include "kernels/sm2/keys.h"
#include "kernels/sm2/signature.h"
#include "limbslice/sm2.h"
#include "tool/workloads/calls.h"
#include "tool/workloads/sm2_exchanges.h"

namespace limbslice::workloads {

inline Workload workload(Sm2Keygen) {
  return {.method = Method::key_management,
          .algorithm = "SM2",
          .route = Route::pool,
          .new_call = [](const Setup& setup) { return generating(setup, "SM2", 65); }};
}

inline Workload workload(Sm2Derive) {
  return {.method = Method::key_exchange,
          .algorithm = LIMBSLICE_SM2_EXCHANGE,
          .route = Route::queue,
          .new_call = sm2_exchange,
          .new_stand_in = sm2_exchange_stand_in};
}

// The exchange follows the key, so the key's provider is the one that serves it.
inline Workload workload(Sm2Ecdh) {
  return {.method = Method::key_management,
          .algorithm = "curveSM2",
          .route = Route::queue,
          .new_call = sm2_ecdh,
          .new_stand_in = sm2_ecdh_stand_in};
}

inline Workload workload(Sm2Sign) {
  return {.method = Method::signature,
          .algorithm = "SM2",
          .route = Route::queue,
          .new_call = [](const Setup& setup) { return signing(setup, "SM2", "SM3"); }};
}

inline Workload workload(Sm2Verify) {
  return {.method = Method::signature,
          .algorithm = "SM2",
          .route = Route::queue,
          .new_call = [](const Setup& setup) { return verifying(setup, "SM2", "SM3"); },
          .can_be_spoilt = true};
}

}  // namespace limbslice::workloads
