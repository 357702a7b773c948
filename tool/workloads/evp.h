// The EVP functions that name a library context. The benchmark has a second version of them, for
// AWS-LC, so that a peer runs the very same calls.
#pragma once

#include <openssl/evp.h>

#include <span>

#include "tool/workloads/workload.h"

struct ossl_param_st;

namespace limbslice::workloads {

using Key = std::shared_ptr<EVP_PKEY>;
using KeyContext = std::shared_ptr<EVP_PKEY_CTX>;

// These stand for the key type EC on that curve.
inline constexpr const char* kP256 = "P-256";
inline constexpr const char* kP384 = "P-384";

inline Key own(EVP_PKEY* key) { return {key, EVP_PKEY_free}; }
inline KeyContext own(EVP_PKEY_CTX* context) { return {context, EVP_PKEY_CTX_free}; }

// These give null, zero or false on failure, and leave the error queue to the caller.

KeyContext new_context(ossl_lib_ctx_st* library, const char* type);
KeyContext new_context(ossl_lib_ctx_st* library, const Key& key);
// Ready for EVP_PKEY_keygen. `type` may also be kP256 or kP384.
KeyContext new_generator(ossl_lib_ctx_st* library, const char* type);
Key import_public_key(ossl_lib_ctx_st* library, const char* type, const Bytes& encoded);
Key copy_key_to(ossl_lib_ctx_st* library, const Key& key);
bool halves_match(ossl_lib_ctx_st* library, const Key& key);
// Returns the number of bytes written.
size_t read_public_key(const Key& key, std::span<uint8_t> out);

bool start_deriving(EVP_PKEY_CTX* context, const ossl_param_st* params);
bool start_signing(EVP_MD_CTX* context, ossl_lib_ctx_st* library, const Key& key,
                   const char* digest);
bool start_verifying(EVP_MD_CTX* context, ossl_lib_ctx_st* library, const Key& key,
                     const char* digest);

}  // namespace limbslice::workloads
