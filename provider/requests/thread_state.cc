#include "provider/requests/thread_state.h"

#include <pthread.h>

#include "provider/base/errors.h"
#include "provider/base/memory.h"

namespace limbslice {
namespace {

// Holds each thread's list of states. The module is never unmapped, so the key is never deleted.
// A thread_local would need the dynamic linker, which aborts when it is out of memory.
pthread_key_t states_key;
bool has_states_key = false;

ThreadState* first_state() { return static_cast<ThreadState*>(pthread_getspecific(states_key)); }

void release(ThreadState& state) {
  if (state.references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    destroy_in_pages(&state, state.scratch.size_bytes());
  }
}

void leave(ThreadState& state) {
  state.pools.discard();
  state.queues.leave();
  release(state);
}

void leave_all(void* first) {
  for (auto* state = static_cast<ThreadState*>(first); state;) {
    leave(*std::exchange(state, state->next_of_thread));
  }
}

void leave_unloaded_providers() {
  ThreadState* const old_first = first_state();
  ThreadState* first = old_first;
  for (ThreadState** link = &first; *link;) {
    if ((*link)->provider.load(std::memory_order_relaxed)) {
      link = &(*link)->next_of_thread;
    } else {
      leave(*std::exchange(*link, (*link)->next_of_thread));
    }
  }
  if (first != old_first) pthread_setspecific(states_key, first);
}

ThreadState* take_over_or_create(Provider& provider) {
  ThreadState* first = provider.threads.load(std::memory_order_acquire);
  for (ThreadState* state = first; state; state = state->next_of_provider) {
    uint32_t provider_only = 1;
    if (state->references.compare_exchange_strong(provider_only, 2)) return state;
  }
  const size_t blocks = provider.runtime.largest_scratch_blocks();
  auto* state = create_in_pages<ThreadState>(blocks * sizeof(ScratchBlock));
  if (!state) return nullptr;
  state->scratch = {reinterpret_cast<ScratchBlock*>(state + 1), blocks};
  state->provider.store(&provider, std::memory_order_relaxed);
  state->next_of_provider = first;
  while (!provider.threads.compare_exchange_weak(state->next_of_provider, state)) {
  }
  return state;
}

[[gnu::cold]] ThreadState* join(Provider& provider) {
  leave_unloaded_providers();
  if (ThreadState* state = take_over_or_create(provider)) {
    state->next_of_thread = first_state();
    if (pthread_setspecific(states_key, state) == 0) return state;
    release(*state);
  }
  raise_error(provider, Reason::out_of_memory);
  return nullptr;
}

// Kernels copy keys into these pages while they run. Like libcrypto with its secure heap, we go on
// if the system refuses.
[[gnu::cold]] void lock(ThreadState& state) {
  const size_t size = sizeof state + state.scratch.size_bytes();
  madvise(&state, size, MADV_DONTDUMP);
  mlock(&state, size);
  state.is_locked = true;
}

}  // namespace

bool enable_thread_states() {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, [] { has_states_key = pthread_key_create(&states_key, leave_all) == 0; });
  return has_states_key;
}

void prepare_thread_state(Provider& provider) {
  if (ThreadState* state = take_over_or_create(provider)) release(*state);
}

ThreadState* existing_thread_state(const Provider& provider) {
  for (ThreadState* state = first_state(); state; state = state->next_of_thread) {
    if (state->provider.load(std::memory_order_relaxed) == &provider) return state;
  }
  return nullptr;
}

ThreadState* thread_state(Provider& provider) {
  ThreadState* state = existing_thread_state(provider);
  if (!state) state = join(provider);
  if (state && !state->is_locked && CRYPTO_secure_malloc_initialized()) lock(*state);
  return state;
}

void run_kernels(Provider& provider, ThreadState& thread, OperationId operation,
                 std::span<void* const> requests) {
  const RunReport report = provider.runtime.run(operation, requests, thread.scratch);
  if (report.batches != 0) {
    provider.counters.add(operation, Tally::batches, report.batches);
    provider.counters.add(operation, Tally::batched, report.batched);
  }
  if (report.self_test_failures != 0) {
    provider.counters.add(Event::self_test_failures, report.self_test_failures);
  }
}

void discard_pooled_keys(Provider& provider) {
  for (ThreadState* state = provider.threads; state; state = state->next_of_provider) {
    state->pools.discard();
  }
}

void release_thread_states(Provider& provider) {
  if (!provider.threads) return;
  for (ThreadState* state = provider.threads; state;) {
    state->provider = nullptr;
    release(*std::exchange(state, state->next_of_provider));
  }
  leave_unloaded_providers();
}

}  // namespace limbslice
