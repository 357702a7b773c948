// What every operation does around its curve arithmetic.
#pragma once

#include <new>

#include "kernels/backend.h"
#include "kernels/isa/lanes.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {

// The projective results of a run, waiting for their shared inversion.
struct Results {
  U256 x[kMaxRun], y[kMaxRun], z[kMaxRun];
};

static_assert(kMaxRun <= kMaxDivisions && kMaxRun % kMaxLanes == 0);

// The dispatcher keeps the rest for its own test requests.
inline constexpr size_t kKernelScratchSize = sizeof(Scratch) - kMaxLanes * kMaxRequestSize;

namespace {

LIMBSLICE_INLINE limbslice_status select(uint64_t mask, limbslice_status if_set,
                                         limbslice_status if_clear) {
  return static_cast<limbslice_status>(if_clear ^ (mask & (if_set ^ if_clear)));
}

// The request for a lane of the vector that starts at `first`. Spare lanes repeat the last one.
template <int kRequests>
LIMBSLICE_INLINE size_t request_in(int lane, size_t first, size_t count) {
  const size_t index = first + lane % kRequests;
  return index < count ? index : count - 1;
}

// A Job is the working memory of a run, with kOperation, kRequests and run(requests, count).
template <class Job>
void run_job(void* requests, size_t count, Scratch& scratch) {
  static_assert(sizeof(Job) <= kKernelScratchSize && alignof(Job) <= alignof(Scratch));
  Job* job = new (scratch.bytes) Job;
  job->run(static_cast<Request<Job::kOperation>*>(requests), count);
}

template <class Job>
consteval Kernel kernel_of() {
  return {Job::kOperation, Job::kRequests, sizeof(Job), run_job<Job>};
}

}  // namespace
}  // namespace limbslice
