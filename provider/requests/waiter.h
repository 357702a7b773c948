// What the provider keeps in an ASYNC wait context: one wait fd, and a slot for one request.
#pragma once

#include <openssl/async.h>

#include <atomic>
#include <cstdint>

#include "provider/base/memory.h"
#include "provider/requests/provider.h"

namespace limbslice {

// A host may resume a job, or free its wait context, on any thread. So `state` says who may touch
// `slot`, and whoever changes it from one of the values that are up for taking owns the slot.
struct Waiter {
  enum : uintptr_t {
    kIdle,       // up for taking by a job
    kHeld,       // a job is filling or emptying the slot
    kRunning,    // a flush is serving it
    kDone,       // holds the result, for the job or the wait context's clean-up to take
    kAbandoned,  // the wait context is gone
    // Any other value is the address of the queue it waits in, and is up for taking by anyone.
  };

  Provider* provider;
  int fd;
  std::atomic<uintptr_t> state{kIdle};
  std::atomic<uint32_t> references{1};  // the wait context, and each queue that lists it
  std::atomic<uint32_t> requests{0};    // counts up to kLongLife
  Buffer slot{};                        // as large as the largest request so far

  void count_request();
  // Pauses the calling job, with `fd` readable for just that long.
  void pause() const;

  bool change(uintptr_t from, uintptr_t to) {
    return state.compare_exchange_strong(from, to, std::memory_order_acq_rel);
  }
};

// Null if the wait context has none yet.
Waiter* find_waiter(Provider& provider, ASYNC_WAIT_CTX* wait_context);

// Null, with no error raised, if no descriptor or memory can be spared.
Waiter* attach_waiter(Provider& provider, ASYNC_WAIT_CTX* wait_context);

// Drops one of `references`.
void release(Waiter& waiter);

}  // namespace limbslice
