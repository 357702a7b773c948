// One loaded instance of the provider: OpenSSL's `provctx`.
#pragma once

#include <openssl/core_dispatch.h>
#include <openssl/types.h>

#include <atomic>
#include <cstdint>

#include "kernels/runtime/runtime.h"
#include "provider/module/settings.h"
#include "provider/requests/host_habits.h"
#include "provider/stats/counters.h"

namespace limbslice {

struct Offers;
struct ThreadState;

// The way to the libcrypto that loaded us.
struct Core {
  const OSSL_CORE_HANDLE* handle = nullptr;
  OSSL_FUNC_core_new_error_fn* new_error = nullptr;
  OSSL_FUNC_core_set_error_debug_fn* set_error_debug = nullptr;
  OSSL_FUNC_core_vset_error_fn* vset_error = nullptr;
  OSSL_FUNC_provider_register_child_cb_fn* register_child = nullptr;
};

struct Provider {
  Runtime runtime;
  PassedKernels* passed_kernels = nullptr;  // shared with forked processes; may be null
  Core core;
  OSSL_LIB_CTX* library = nullptr;  // the host's; for every fetch, BN_CTX and random byte
  Counters counters;
  Offers* offers = nullptr;
  std::atomic<OSSL_PROVIDER*> stock{nullptr};  // the default provider, found on first need
  std::atomic<uint64_t> hash_finding{0};       // see kdf/hash_choice.cc
  std::atomic<bool> has_made_key{false};
  std::atomic<ThreadState*> threads{nullptr};
  HostHabits host;
  const char* stats_file_problem = nullptr;
  Settings settings;
  // One for OpenSSL, and one for each wait fd, whose clean-up may come after the teardown.
  alignas(64) std::atomic<uint32_t> references{1};
};

inline Provider& provider_of(void* provctx) { return *static_cast<Provider*>(provctx); }

// Drops one of `references`.
void release(Provider& provider);

}  // namespace limbslice
