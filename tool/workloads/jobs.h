// ASYNC jobs, and an event loop for them. A job's stack is only 32 KiB, and a task must not throw.
#pragma once

#include <openssl/async.h>

#include <cstddef>
#include <functional>
#include <list>
#include <vector>

namespace limbslice::workloads {

using Task = std::function<void()>;

// Destroying a paused job abandons it, as HAProxy does, and libcrypto then leaks its stack.
class Job {
 public:
  explicit Job(Task task);
  // Uses a wait context, or none, without owning it.
  Job(Task task, ASYNC_WAIT_CTX* wait_context);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  // Starts or resumes the job, and says whether it paused. A finished job starts again.
  bool step();
  void finish();

  [[nodiscard]] bool paused() const { return job_ != nullptr; }
  [[nodiscard]] ASYNC_WAIT_CTX* wait_context() const { return wait_context_; }
  [[nodiscard]] std::vector<int> wait_fds() const;

 private:
  Task task_;
  ASYNC_JOB* job_ = nullptr;
  ASYNC_WAIT_CTX* wait_context_;
  bool owns_wait_context_ = false;
};

// Runs each job once, side by side and in order, and returns the number of pauses. Throws if a
// paused job offers no readable wait fd, since a server's event loop would then hang.
//
// The provider may batch only for wait contexts that have lived a while, so keep the jobs from one
// call to the next.
size_t run_jobs(std::list<Job>& jobs);

}  // namespace limbslice::workloads
