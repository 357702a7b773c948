// One loaded instance of the provider: OpenSSL's `provctx`.
#pragma once

#include <atomic>
#include <cstdint>

#include "kernels/runtime/runtime.h"
#include "provider/base/host.h"
#include "provider/base/settings.h"
#include "provider/glue/context.h"
#include "provider/requests/drbg_state.h"
#include "provider/requests/wait_context_lifetimes.h"
#include "provider/stats/counters.h"

namespace limbslice {

struct Offers;
struct ThreadState;

struct Provider : Host {
  Runtime runtime;
  PassedKernels* passed_kernels = nullptr;  // shared with forked processes; may be null
  Counters counters;
  FamilySet offered;
  Offers* offers = nullptr;
  std::atomic<OSSL_PROVIDER*> stock{nullptr};  // the default provider, found on first need
  std::atomic<uint64_t> hash_finding{0};       // for the key schedule's choice of hash
  std::atomic<bool> has_made_key{false};
  std::atomic<ThreadState*> threads{nullptr};
  WaitContextLifetimes wait_contexts;
  RandomProviderWatch random_providers;
  const char* stats_file_problem = nullptr;
  Settings settings;
  // One for OpenSSL, and one for each wait fd, whose clean-up may come after the teardown.
  alignas(64) std::atomic<uint32_t> references{1};
};

// Whether the best kernel for an operation is plain C++, and nobody has asked for that one. It then
// loses where the default provider has assembly.
inline bool has_only_portable(Provider& provider, OperationId operation) {
  return !provider.settings.kernel && provider.runtime.plan(operation).is_only_portable();
}

// Drops one of `references`.
void release(Provider& provider);

}  // namespace limbslice
