#include "provider/queue/waiter.h"

#include <openssl/err.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "provider/core/memory.h"

namespace limbslice {
namespace {

constexpr rlim_t kMaxWaitFds = 1024;

// Hosts reserve no descriptors for us. Hold at most a quarter of the limit, and none from its last
// quarter: the lowest free number is handed out, so a high one means that the host is running out.
// The fd is always readable, so a paused job resumes after the current pass of the event loop.
int open_wait_fd(uint32_t already_open) {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return -1;
  const rlim_t quarter = limit.rlim_cur / 4;
  if (already_open >= std::min(quarter, kMaxWaitFds)) return -1;
  const int fd = eventfd(1, EFD_NONBLOCK | EFD_CLOEXEC);
  if (fd < 0 || static_cast<rlim_t>(fd) < 3 * quarter) return fd;
  close(fd);
  return -1;
}

// Runs when the wait context is freed. Closing the fd any earlier crashes HAProxy.
void detach_waiter(ASYNC_WAIT_CTX* /*wait_context*/, const void* /*key*/, int fd, void* data) {
  Waiter& waiter = *static_cast<Waiter*>(data);
  Provider& provider = *waiter.provider;
  close(fd);
  const uintptr_t state = waiter.state.exchange(Waiter::kAbandoned, std::memory_order_acq_rel);
  if (state != Waiter::kIdle) {
    // A flush that is under way holds a reference, and releasing the last one wipes.
    if (state != Waiter::kRunning) wipe(waiter.request);
    provider.abandoned_jobs.fetch_add(1, std::memory_order_relaxed);
    provider.counters.add(Event::abandoned);
  }
  release(waiter);
  release(provider);
}

}  // namespace

Waiter* find_waiter(Provider& provider, ASYNC_WAIT_CTX* wait_context) {
  int fd = -1;
  void* data = nullptr;
  ASYNC_WAIT_CTX_get_fd(wait_context, &provider, &fd, &data);
  return static_cast<Waiter*>(data);
}

Waiter* attach_waiter(Provider& provider, ASYNC_WAIT_CTX* wait_context) {
  const int fd = open_wait_fd(provider.references.fetch_add(1, std::memory_order_relaxed) - 1);
  if (fd >= 0) {
    // The request succeeds without us, so a failed allocation must leave no error behind.
    ERR_set_mark();
    auto* waiter = create<Waiter>(&provider);
    const bool attached =
        waiter && ASYNC_WAIT_CTX_set_wait_fd(wait_context, &provider, fd, waiter, detach_waiter);
    ERR_pop_to_mark();
    if (attached) return waiter;
    destroy(waiter);
    close(fd);
  }
  release(provider);
  return nullptr;
}

void release(Waiter& waiter) {
  if (waiter.references.fetch_sub(1, std::memory_order_acq_rel) == 1) destroy(&waiter);
}

}  // namespace limbslice
