#include "provider/requests/submit.h"

#include <openssl/async.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "kernels/runtime/cpu.h"
#include "provider/base/errors.h"
#include "provider/base/memory.h"
#include "provider/requests/thread_state.h"
#include "provider/requests/waiter.h"

namespace limbslice {
namespace {

// A job that the host never resumes leaks its stack, about 35 KB, and nobody can free it. These
// bound the leak: pausing ends for good after so many, and only so many are at risk at a time.
constexpr uint32_t kMaxAbandonedJobs = 128;
constexpr uint32_t kMaxPausedJobsPerThread = 128;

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

// On a wait context that has paused before, with what the host spends on resuming the job.
constexpr uint64_t kNanosecondsOfPause = 1500;

// The fewest requests that gain from waiting for each other. None do if it is above `plan.lanes`.
size_t smallest_useful_batch(const Provider& provider, OperationId operation, const Plan& plan) {
  const size_t faster = std::max<size_t>(plan.break_even, 2);
  if (provider.settings.async_batching == Batching::always) return faster;
  // n * (lone - pause) > vector, where the pause is a share of a lone request's time.
  const uint64_t time = uint64_t{1000} * info_of(operation).microseconds;
  const uint64_t lone = cost_on(*plan.single, cpu_features());
  const uint64_t vector = cost_on(*plan.batch, cpu_features());
  if (time <= kNanosecondsOfPause) return SIZE_MAX;
  return std::max<size_t>(faster, vector * time / (lone * (time - kNanosecondsOfPause)) + 1);
}

// A slot is in the ordinary heap. In a secure one, slots would take the room that the host has
// reckoned for its keys.
bool may_wait_in_slot(OperationId operation) {
  return info_of(operation).secrets.size == 0 || !CRYPTO_secure_malloc_initialized();
}

// One request's way through its thread's queue.
class Submission {
 public:
  Submission(Provider& provider, ThreadState& thread, OperationId operation, size_t lanes,
             size_t useful_batch, std::span<std::byte> work)
      : provider_(provider),
        thread_(thread),
        queue_(thread.queues.by_operation[index_of(operation)]),
        operation_(operation),
        lanes_(lanes),
        useful_batch_(useful_batch),
        work_(work) {}

  // False if the request has not been served.
  bool serve_in_batch(ASYNC_WAIT_CTX* wait_context) {
    Waiter* waiter = find_waiter(provider_, wait_context);
    if (waiter) waiter->count_request();
    if (queue_.count == 0 && !queue_.backoff.should_pause()) return false;

    // A pause is cheap once the wait context has its fd, and then a longer run pays. A first pause
    // costs system calls here and in the host, so the request that fills a vector avoids it.
    const size_t enough = waiter ? whole_vectors(kLongestRun) : lanes_;
    if (queue_.count + 1 >= enough) {
      flush(whole_vectors(queue_.count + 1) - 1, work_.data());
      return true;
    }

    if (!waiter && !first_pause_pays(wait_context)) return false;
    if (!may_pause() || !(waiter || (waiter = attach_waiter(provider_, wait_context))) ||
        !enqueue(*waiter)) {
      provider_.counters.add(Event::refused);
      return false;
    }
    return await(*waiter);
  }

 private:
  [[nodiscard]] size_t whole_vectors(size_t count) const { return count - count % lanes_; }
  [[nodiscard]] uintptr_t queued_state() const { return reinterpret_cast<uintptr_t>(&queue_); }

  bool first_pause_pays(const ASYNC_WAIT_CTX* wait_context) {
    const WaitContextLifetimes& lifetimes = provider_.wait_contexts;
    return provider_.settings.async_batching == Batching::always || lifetimes.are_long() ||
           thread_.queues.trial_picker.picks(wait_context, lifetimes.sightings_for_trial());
  }

  [[nodiscard]] bool may_pause() const {
    return provider_.wait_contexts.abandoned_jobs.load(std::memory_order_relaxed) <
               kMaxAbandonedJobs &&
           thread_.queues.paused_jobs.load(std::memory_order_relaxed) < kMaxPausedJobsPerThread;
  }

  // Moves rather than copies: the stack of an abandoned job is never wiped, but its slot is.
  void move_work(void* to, void* from) const {
    std::memcpy(to, from, work_.size());
    wipe(from, work_.size());
  }

  bool enqueue(Waiter& waiter) {
    if (!waiter.change(Waiter::kIdle, Waiter::kHeld)) return false;
    const auto grow = [&] { return waiter.slot.allocate(work_.size()); };
    if (waiter.slot.bytes().size() < work_.size() && !without_errors(grow)) {
      waiter.state.store(Waiter::kIdle, std::memory_order_release);
      return false;
    }
    move_work(waiter.slot.bytes().data(), work_.data());
    waiter.references.fetch_add(1, std::memory_order_relaxed);
    waiter.state.store(queued_state(), std::memory_order_release);
    queue_.waiters[queue_.count++] = &waiter;
    return true;
  }

  // False if the job woke on another thread before its queue ran.
  bool await(Waiter& waiter) {
    provider_.counters.add(Event::pauses);
    thread_.queues.paused_jobs.fetch_add(1, std::memory_order_relaxed);
    uintptr_t state = Waiter::kRunning;
    do {
      waiter.pause();
      if (waiter.state == queued_state() && is_own_thread()) flush_up_to(waiter);
      state = waiter.state;
    } while (state == Waiter::kRunning || !waiter.change(state, Waiter::kHeld));
    thread_.queues.paused_jobs.fetch_sub(1, std::memory_order_relaxed);
    move_work(work_.data(), waiter.slot.bytes().data());
    waiter.state.store(Waiter::kIdle, std::memory_order_release);
    return state == Waiter::kDone;
  }

  bool is_own_thread() { return existing_thread_state(provider_) == &thread_; }

  // Leaves a part-filled last vector waiting if it can: the jobs served now may come back to fill
  // it before its own jobs resume.
  void flush_up_to(const Waiter& waiter) {
    if (queue_.count >= lanes_) flush(whole_vectors(queue_.count), nullptr);
    if (waiter.state == queued_state()) flush(queue_.count, nullptr);
  }

  // Serves the oldest `count` entries in their slots, and `extra` if there is one, in one run.
  void flush(size_t count, void* extra) {
    auto& waiters = queue_.waiters;
    std::array<void*, kLongestRun> requests{};
    size_t taken = 0;
    for (size_t i = 0; i < count; i++) {
      if (waiters[i]->change(queued_state(), Waiter::kRunning)) {
        requests[taken] = waiters[i]->slot.bytes().data();
        waiters[taken++] = waiters[i];
      } else {
        release(*waiters[i]);
      }
    }
    size_t total = taken;
    if (extra) requests[total++] = extra;

    if (total != 0) run_kernels(provider_, thread_, operation_, std::span(requests).first(total));

    for (size_t i = 0; i < taken; i++) {
      waiters[i]->change(Waiter::kRunning, Waiter::kDone);
      release(*waiters[i]);
    }
    std::copy(waiters.begin() + count, waiters.begin() + queue_.count, waiters.begin());
    queue_.count -= count;
    if (total >= useful_batch_) {
      queue_.backoff.note_gain();
    } else {
      queue_.backoff.note_loss();
    }
  }

  Provider& provider_;
  ThreadState& thread_;
  Queue& queue_;
  const OperationId operation_;
  const size_t lanes_;
  const size_t useful_batch_;
  const std::span<std::byte> work_;
};

}  // namespace

limbslice_status run_now(Provider& provider, OperationId operation, void* request) {
  if (ThreadState* thread = thread_state(provider)) {
    run_kernels(provider, *thread, operation, {&request, 1});
  } else {
    info_of(operation).fail(request);
  }
  return status_of(operation, request);
}

limbslice_status submit(Provider& provider, OperationId operation, std::span<std::byte> work,
                        Pause pause) {
  provider.counters.add(operation, Tally::requests);
  const bool may_queue =
      pause == Pause::allowed && provider.settings.async_batching != Batching::off;
  if (auto* wait_context = may_queue ? current_wait_context() : nullptr) {
    const Plan plan = provider.runtime.plan(operation);
    const size_t useful = plan.batch ? smallest_useful_batch(provider, operation, plan) : SIZE_MAX;
    if (useful <= plan.lanes && may_wait_in_slot(operation)) {
      ThreadState* thread = thread_state(provider);
      if (!thread) return LIMBSLICE_INTERNAL_ERROR;
      Submission submission(provider, *thread, operation, plan.lanes, useful, work);
      if (submission.serve_in_batch(wait_context)) {
        return status_of(operation, work.data());
      }
    }
  }
  return run_now(provider, operation, work.data());
}

}  // namespace limbslice
