// One loaded instance of the provider: OpenSSL's `provctx`.
#pragma once

#include <openssl/core_dispatch.h>
#include <openssl/types.h>

#include <atomic>
#include <cstdint>

#include "kernels/runtime/runtime.h"
#include "provider/core/counters.h"
#include "provider/core/settings.h"

namespace limbslice {

// Any fetch of an algorithm that we also offer needs this query, or it comes back to us.
inline constexpr const char* kOtherProviders = "provider!=limbslice";

struct ThreadState;

// The way to the error queue of the libcrypto that loaded us.
struct Core {
  const OSSL_CORE_HANDLE* handle = nullptr;
  OSSL_FUNC_core_new_error_fn* new_error = nullptr;
  OSSL_FUNC_core_set_error_debug_fn* set_error_debug = nullptr;
  OSSL_FUNC_core_vset_error_fn* vset_error = nullptr;
  OSSL_FUNC_BIO_write_ex_fn* write = nullptr;  // for encoders
};

struct Provider {
  Runtime runtime;
  Core core;
  OSSL_LIB_CTX* library = nullptr;  // the host's; for every fetch, BN_CTX and random byte
  Counters counters;
  std::atomic<EVP_MD*> sm3{nullptr};
  std::atomic<ThreadState*> threads{nullptr};
  std::atomic<uint32_t> abandoned_jobs{0};
  const char* stats_file_problem = nullptr;
  Settings settings;
  // One for OpenSSL, and one for each wait fd, whose clean-up may come after the teardown.
  alignas(64) std::atomic<uint32_t> references{1};
};

inline Provider& provider_of(void* provctx) { return *static_cast<Provider*>(provctx); }

// Drops one of `references`.
void release(Provider& provider);

// Fetched on first use, and owned by the provider. Raises an error when it fails.
const EVP_MD* fetch_sm3(Provider& provider);

}  // namespace limbslice
