#include "provider/requests/waiter.h"

#include <sys/eventfd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

#include "provider/base/errors.h"
#include "provider/base/wiping.h"

namespace limbslice {
namespace {

constexpr rlim_t kMaxWaitFds = 1024;

// Hosts reserve no descriptors for us. Hold at most a quarter of the limit, and none from its last
// quarter: the lowest free number is handed out, so a high one means that the host is running out.
// It is a semaphore because after a fork, two processes may each signal and clear it.
int open_wait_fd(uint32_t already_open) {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return -1;
  const rlim_t quarter = limit.rlim_cur / 4;
  if (already_open >= std::min(quarter, kMaxWaitFds)) return -1;
  const int fd = eventfd(0, EFD_SEMAPHORE | EFD_NONBLOCK | EFD_CLOEXEC);
  if (fd < 0 || static_cast<rlim_t>(fd) < 3 * quarter) return fd;
  close(fd);
  return -1;
}

// Runs when the wait context is freed. Closing the fd any earlier crashes HAProxy.
void detach_waiter(ASYNC_WAIT_CTX* /*wait_context*/, const void* /*key*/, int fd, void* data) {
  Waiter& waiter = *static_cast<Waiter*>(data);
  Provider& provider = *waiter.provider;
  close(fd);
  if (waiter.requests < kLongLife) provider.wait_contexts.saw_short_life();
  const uintptr_t state = waiter.state.exchange(Waiter::kAbandoned, std::memory_order_acq_rel);
  if (state != Waiter::kIdle) {
    // A flush that is under way holds a reference, and releasing the last one wipes.
    if (state != Waiter::kRunning) wipe(waiter.slot.bytes().data(), waiter.slot.bytes().size());
    provider.wait_contexts.abandoned_jobs.fetch_add(1, std::memory_order_relaxed);
    provider.counters.add(Event::abandoned);
  }
  release(waiter);
  release(provider);
}

}  // namespace

void Waiter::count_request() {
  if (requests < kLongLife && ++requests == kLongLife) provider->wait_contexts.saw_long_life();
}

// The job resumes after the host's current pass of its event loop. An edge-triggered host needs a
// new signal for each pause, and a level-triggered one spins unless the signal is cleared.
void Waiter::pause() const {
  eventfd_write(fd, 1);
  wipe_spent_stack();  // the host may never resume the job
  ASYNC_pause_job();
  eventfd_t ignored = 0;
  eventfd_read(fd, &ignored);
}

Waiter* find_waiter(Provider& provider, ASYNC_WAIT_CTX* wait_context) {
  int fd = -1;
  void* data = nullptr;
  ASYNC_WAIT_CTX_get_fd(wait_context, &provider, &fd, &data);
  return static_cast<Waiter*>(data);
}

Waiter* attach_waiter(Provider& provider, ASYNC_WAIT_CTX* wait_context) {
  const int fd = open_wait_fd(provider.references.fetch_add(1, std::memory_order_relaxed) - 1);
  if (fd >= 0) {
    Waiter* waiter = nullptr;
    const bool attached = without_errors([&] {
      waiter = create<Waiter>(&provider, fd);
      return waiter &&
             ASYNC_WAIT_CTX_set_wait_fd(wait_context, &provider, fd, waiter, detach_waiter);
    });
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
