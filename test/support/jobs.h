// ASYNC jobs under a test's control. A job's stack is only 32 KiB, so assert outside the job.
#pragma once

#include "tool/workloads/jobs.h"

namespace limbslice::test {

using workloads::Job;
using workloads::run_jobs;
using workloads::Task;

// Runs each task in a new job, with a new wait context.
inline size_t run_jobs(const std::vector<Task>& tasks) {
  std::list<Job> jobs(tasks.begin(), tasks.end());
  return run_jobs(jobs);
}

}  // namespace limbslice::test
