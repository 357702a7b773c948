#include "provider/queue/submit.h"

#include <openssl/async.h>

#include <algorithm>
#include <cstring>

#include "provider/core/memory.h"
#include "provider/core/thread_state.h"
#include "provider/queue/waiter.h"

namespace limbslice {
namespace {

// A job that the host never resumes leaks its stack, about 35 KB, and nobody can free it. These
// bound the leak: pausing ends for good after so many, and only so many are at risk at a time.
constexpr uint32_t kMaxAbandonedJobs = 128;
constexpr uint32_t kMaxPausedJobsPerThread = 128;

// A longer run would spread its inversion no noticeably thinner, and hold up the event loop.
constexpr size_t kLongestRun = 16;
static_assert(kMaxLanes <= kLongestRun && kLongestRun <= kMaxRun);

// Null unless the caller is a job whose host will watch a wait fd. One that has set a callback
// waits for that, and we have no thread to call it from.
ASYNC_WAIT_CTX* current_wait_context() {
  ASYNC_JOB* job = ASYNC_get_current_job();
  ASYNC_WAIT_CTX* wait_context = job ? ASYNC_get_wait_ctx(job) : nullptr;
  ASYNC_callback_fn callback = nullptr;
  void* argument = nullptr;
  if (!wait_context || ASYNC_WAIT_CTX_get_callback(wait_context, &callback, &argument)) {
    return nullptr;
  }
  return wait_context;
}

// One request's way through its thread's queue.
class Submission {
 public:
  Submission(Provider& provider, ThreadState& thread, OperationId operation, const Plan& plan,
             void* request)
      : provider_(provider),
        thread_(thread),
        queue_(thread.queues[static_cast<size_t>(operation)]),
        operation_(operation),
        plan_(plan),
        request_(request),
        size_(info_of(operation).request_size) {}

  bool serve(ASYNC_WAIT_CTX* wait_context) {
    if (queue_.count == 0 && !queue_.pacer.should_pause()) return serve_alone();

    // A pause is cheap once the wait context has its fd, and then a longer run pays. A first pause
    // costs system calls here and in the host, so the request that fills a vector avoids it.
    Waiter* waiter = find_waiter(provider_, wait_context);
    const size_t enough = waiter ? whole_vectors(kLongestRun) : plan_.lanes;
    if (queue_.count + 1 >= enough) return serve_with_queue();

    if (!may_pause() || !(waiter || (waiter = attach_waiter(provider_, wait_context))) ||
        !waiter->change(Waiter::kIdle, Waiter::kHeld)) {
      provider_.counters.add(Event::refused);
      return serve_alone();
    }
    enqueue(*waiter);
    return await(*waiter);
  }

 private:
  [[nodiscard]] size_t whole_vectors(size_t count) const { return count - count % plan_.lanes; }
  [[nodiscard]] uintptr_t queued_state() const { return reinterpret_cast<uintptr_t>(&queue_); }

  [[nodiscard]] bool may_pause() const {
    return provider_.abandoned_jobs.load(std::memory_order_relaxed) < kMaxAbandonedJobs &&
           thread_.paused_jobs.load(std::memory_order_relaxed) < kMaxPausedJobsPerThread;
  }

  bool serve_alone() {
    run_kernels(provider_, thread_, operation_, request_, 1);
    return true;
  }

  bool serve_with_queue() {
    flush(whole_vectors(queue_.count + 1) - 1, request_);
    return true;
  }

  // Moves rather than copies: the stack of an abandoned job is never wiped, but its slot is.
  void move_request(void* to, void* from) const {
    std::memcpy(to, from, size_);
    wipe(from, size_);
  }

  void enqueue(Waiter& waiter) {
    move_request(waiter.request, request_);
    waiter.references.fetch_add(1, std::memory_order_relaxed);
    waiter.state.store(queued_state(), std::memory_order_release);
    queue_.waiters[queue_.count++] = &waiter;
  }

  bool await(Waiter& waiter) {
    provider_.counters.add(Event::pauses);
    thread_.paused_jobs.fetch_add(1, std::memory_order_relaxed);
    uintptr_t state = Waiter::kRunning;
    do {
      ASYNC_pause_job();
      if (waiter.state == queued_state() && is_own_thread()) flush_up_to(waiter);
      state = waiter.state;
    } while (state == Waiter::kRunning || !waiter.change(state, Waiter::kHeld));
    thread_.paused_jobs.fetch_sub(1, std::memory_order_relaxed);
    move_request(request_, waiter.request);
    waiter.state.store(Waiter::kIdle, std::memory_order_release);
    // Still unserved means that the job woke away from its queue.
    return state == Waiter::kDone || run_now(provider_, operation_, request_, 1);
  }

  bool is_own_thread() { return existing_thread_state(provider_) == &thread_; }

  // Leaves a part-filled last vector waiting if it can: the jobs served now may come back to fill
  // it before its own jobs resume.
  void flush_up_to(const Waiter& waiter) {
    if (queue_.count >= plan_.lanes) flush(whole_vectors(queue_.count), nullptr);
    if (waiter.state == queued_state()) flush(queue_.count, nullptr);
  }

  // Serves the oldest `count` entries, and `extra` if there is one, in one run.
  void flush(size_t count, void* extra) {
    const auto lane = [&](size_t index) { return thread_.run + index * size_; };
    auto& waiters = queue_.waiters;
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
      if (waiters[i]->change(queued_state(), Waiter::kRunning)) {
        std::memcpy(lane(taken), waiters[i]->request, size_);
        waiters[taken++] = waiters[i];
      } else {
        release(*waiters[i]);
      }
    }
    if (extra) std::memcpy(lane(taken), extra, size_);
    const size_t total = taken + (extra ? 1 : 0);

    if (total != 0) run_kernels(provider_, thread_, operation_, thread_.run, total);

    if (extra) move_request(extra, lane(taken));
    for (size_t i = 0; i < taken; i++) {
      move_request(waiters[i]->request, lane(i));
      waiters[i]->change(Waiter::kRunning, Waiter::kDone);
      release(*waiters[i]);
    }
    std::copy(waiters.begin() + count, waiters.begin() + queue_.count, waiters.begin());
    queue_.count -= count;
    if (total >= std::max<size_t>(plan_.break_even, 2)) {
      queue_.pacer.had_company();
    } else {
      queue_.pacer.was_lonely();
    }
  }

  Provider& provider_;
  ThreadState& thread_;
  Queue& queue_;
  const OperationId operation_;
  const Plan plan_;
  void* const request_;
  const size_t size_;
};

}  // namespace

bool run_now(Provider& provider, OperationId operation, void* requests, size_t count) {
  ThreadState* thread = thread_state(provider);
  if (thread) run_kernels(provider, *thread, operation, requests, count);
  return thread != nullptr;
}

bool submit(Provider& provider, OperationId operation, void* request, Pause pause) {
  provider.counters.add(operation, Tally::requests);
  const bool may_queue =
      pause == Pause::allowed && provider.settings.async_batching != Batching::off;
  if (auto* wait_context = may_queue ? current_wait_context() : nullptr) {
    if (const Plan plan = provider.runtime.plan(operation); plan.lanes > 1) {
      ThreadState* thread = thread_state(provider);
      return thread && Submission(provider, *thread, operation, plan, request).serve(wait_context);
    }
  }
  return run_now(provider, operation, request, 1);
}

}  // namespace limbslice
