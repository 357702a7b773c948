// One thread's paused requests.
#pragma once

#include <array>
#include <atomic>

#include "kernels/kernel.h"
#include "kernels/operations.h"
#include "provider/requests/pause_backoff.h"
#include "provider/requests/wait_context_lifetimes.h"
#include "provider/requests/waiter.h"

namespace limbslice {

// A longer run would spread its inversion no noticeably thinner, and hold up the event loop.
constexpr size_t kLongestRun = 16;
static_assert(kMaxLanes <= kLongestRun && kLongestRun <= kMaxRun);

// Those of one operation, oldest first.
struct Queue {
  size_t count = 0;
  std::array<Waiter*, kLongestRun> waiters{};
  PauseBackoff backoff;
};

struct Queues {
  std::array<Queue, kOperationCount> by_operation;
  std::atomic<uint32_t> paused_jobs{0};
  TrialPicker trial_picker;

  // The thread is ending. Jobs that are still paused keep their slots, and serve themselves if they
  // ever resume.
  void leave() {
    for (Queue& queue : by_operation) {
      for (size_t i = 0; i < queue.count; i++) release(*queue.waiters[i]);
      queue = {};
    }
  }
};

}  // namespace limbslice
