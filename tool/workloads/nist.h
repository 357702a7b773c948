// The workloads of P-256 and P-384.
#pragma once

#include "kernels/p256/operations.h"
#include "kernels/p384/operations.h"
#include "tool/workloads/calls.h"

namespace limbslice::workloads {

template <const char* const& kCurve, size_t kPointSize>
constexpr Workload kEcKeygen = {
    .method = Method::key_management,
    .algorithm = "EC",
    .route = Route::pool,
    .new_call = [](const Setup& setup) { return generating(setup, kCurve, kPointSize); }};

// On OpenSSL 4.0 the family sm2 offers ECDH too, so the key's provider is the one that serves it.
template <const char* const& kCurve>
constexpr Workload kEcdh = {.method = Method::key_management,
                            .algorithm = "EC",
                            .route = Route::queue,
                            .new_call = [](const Setup& setup) {
                              const Key key = new_key(setup.library, kCurve),
                                        peer = new_key(setup.library, kCurve);
                              return deriving(setup, key, peer, oracle_secret(setup, key, peer));
                            }};

template <const char* const& kCurve>
constexpr const char* kDigestFor = &kCurve == &kP256 ? "SHA256" : "SHA384";

template <const char* const& kCurve>
constexpr Workload kEcdsaSign = {
    .method = Method::signature,
    .algorithm = "ECDSA",
    .route = Route::queue,
    .new_call = [](const Setup& setup) { return signing(setup, kCurve, kDigestFor<kCurve>); }};

template <const char* const& kCurve>
constexpr Workload kEcdsaVerify = {
    .method = Method::signature,
    .algorithm = "ECDSA",
    .route = Route::queue,
    .new_call = [](const Setup& setup) { return verifying(setup, kCurve, kDigestFor<kCurve>); },
    .can_be_spoilt = true};

inline Workload workload(P256Keygen) { return kEcKeygen<kP256, 65>; }
inline Workload workload(P256Ecdh) { return kEcdh<kP256>; }
inline Workload workload(P256Sign) { return kEcdsaSign<kP256>; }
inline Workload workload(P256Verify) { return kEcdsaVerify<kP256>; }

inline Workload workload(P384Keygen) { return kEcKeygen<kP384, 97>; }
inline Workload workload(P384Ecdh) { return kEcdh<kP384>; }
inline Workload workload(P384Sign) { return kEcdsaSign<kP384>; }
inline Workload workload(P384Verify) { return kEcdsaVerify<kP384>; }

}  // namespace limbslice::workloads
