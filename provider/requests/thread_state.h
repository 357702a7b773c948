// What one thread keeps for one provider: scratch, queues and key pools.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "kernels/operations.h"
#include "provider/base/memory.h"
#include "provider/glue/key_history.h"
#include "provider/requests/key_pool.h"
#include "provider/requests/provider.h"
#include "provider/requests/queue.h"

namespace limbslice {

inline constexpr size_t kLargestRequest =
    std::ranges::max(kOperationInfos, {}, &OperationInfo::request_size).request_size;

// A thread and its provider may end in either order, or at once, and a lock between them could be
// inherited locked by a forked child. So each holds a reference, and the last one frees the state.
// A state that its thread has left is taken over by the next new thread.
struct alignas(ScratchBlock) ThreadState {
  std::atomic<Provider*> provider{nullptr};  // null once the provider is gone
  std::atomic<uint32_t> references{2};
  ThreadState* next_of_provider = nullptr;
  ThreadState* next_of_thread = nullptr;

  Scratch scratch;  // in the pages that follow
  KeyPools pools;
  Queues queues;
  KeyWatch key_watch;
  bool is_locked = false;  // in memory and out of core dumps, as the host's secure heap is
  alignas(ScratchBlock) std::byte large_request[kLargestRequest];
};

// Call before thread_state. False if the process has no thread-specific key left.
bool enable_thread_states();

// Makes a state for the first thread to take over, if there is memory.
void prepare_thread_state(Provider& provider);

// The calling thread's state; null, with an error raised, without memory. A job that pauses may
// wake on another thread, and must ask again.
ThreadState* thread_state(Provider& provider);
// Null, with no error, if the calling thread has none.
ThreadState* existing_thread_state(const Provider& provider);

template <typename T>
void wipe_borrowed(T* object) {
  wipe(*object);
}

// Room for what is too large for a job's stack, as safe as the scratch. A thread has only one, so
// hold it across nothing that may pause, as a DRBG may. Null, with an error raised, without memory.
template <typename T>
  requires(sizeof(T) <= kLargestRequest)
Owned<T, wipe_borrowed<T>> borrow_large_request(Provider& provider) {
  ThreadState* thread = thread_state(provider);
  return Owned<T, wipe_borrowed<T>>(thread ? new (thread->large_request) T : nullptr);
}

// Runs kernels on the thread's scratch, and counts what they report.
void run_kernels(Provider& provider, ThreadState& thread, OperationId operation,
                 std::span<void* const> requests);

inline limbslice_status status_of(OperationId operation, const void* request) {
  const auto* bytes = static_cast<const std::byte*>(request);
  return *reinterpret_cast<const limbslice_status*>(bytes + info_of(operation).status_offset());
}

// These two act on every thread's state, when no operation can be running any more.
void discard_pooled_keys(Provider& provider);
void release_thread_states(Provider& provider);

}  // namespace limbslice
