// The calls that families share. These functions throw if they cannot prepare one.
#pragma once

#include "tool/workloads/evp.h"

namespace limbslice::workloads {

// Throws, with the first reason on OpenSSL's error queue, unless a step of preparation succeeded.
void require(bool succeeded);

// Null on failure.
Key try_new_key(ossl_lib_ctx_st* library, const char* type);
Key new_key(ossl_lib_ctx_st* library, const char* type);
// The secret that the oracle derives from copies of the two keys.
Bytes oracle_secret(const Setup& setup, const Key& key, const Key& peer);

// Frees the last key, makes the next, and reads its public half.
std::unique_ptr<Call> generating(const Setup& setup, const char* type, size_t public_key_size);
// Uses one context throughout. It holds no heap memory while it may pause, so that abandoning its
// job leaks nothing more.
std::unique_ptr<Call> deriving(const Setup& setup, const Key& key, const Key& peer, Bytes expected,
                               const ossl_param_st* params = nullptr);
// These use a long-lived key and a new context for each signature, as libssl does.
std::unique_ptr<Call> signing(const Setup& setup, const char* type, const char* digest);
std::unique_ptr<Call> verifying(const Setup& setup, const char* type, const char* digest);
std::unique_ptr<Call> signing(const Setup& setup, Key key, const char* digest);
std::unique_ptr<Call> verifying(const Setup& setup, Key key, const char* digest);

}  // namespace limbslice::workloads
