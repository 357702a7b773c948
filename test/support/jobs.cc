#include "test/support/jobs.h"

#include <poll.h>

#include <algorithm>
#include <list>
#include <stdexcept>
#include <utility>

namespace limbslice::test {
namespace {

int run_task(void* argument) {
  (**static_cast<Task**>(argument))();
  return 1;
}

bool is_readable(int fd) {
  pollfd request{fd, POLLIN, 0};
  return poll(&request, 1, 0) == 1 && request.revents == POLLIN;
}

}  // namespace

Job::Job(Task task) : Job(std::move(task), ASYNC_WAIT_CTX_new()) { owns_wait_context_ = true; }

Job::Job(Task task, ASYNC_WAIT_CTX* wait_context)
    : task_(std::move(task)), wait_context_(wait_context) {}

Job::~Job() {
  if (owns_wait_context_) ASYNC_WAIT_CTX_free(wait_context_);
}

bool Job::step() {
  Task* task = &task_;
  int result = 0;
  const int state = ASYNC_start_job(&job_, wait_context_, &result, run_task,
                                    static_cast<void*>(&task), sizeof(Task*));
  if (state != ASYNC_PAUSE && state != ASYNC_FINISH) throw std::runtime_error("cannot run a job");
  return state == ASYNC_PAUSE;
}

void Job::finish() {
  while (paused()) step();
}

std::vector<int> Job::wait_fds() const {
  size_t count = 0;
  ASYNC_WAIT_CTX_get_all_fds(wait_context_, nullptr, &count);
  std::vector<int> fds(count);
  ASYNC_WAIT_CTX_get_all_fds(wait_context_, fds.data(), &count);
  return fds;
}

size_t run_jobs(const std::vector<Task>& tasks) {
  std::list<Job> jobs(tasks.begin(), tasks.end());
  size_t pauses = 0;
  while (!jobs.empty()) {
    jobs.remove_if([&](Job& job) {
      if (!job.step()) return true;
      if (!std::ranges::any_of(job.wait_fds(), is_readable)) {
        throw std::runtime_error("a paused job has no readable wait fd");
      }
      pauses++;
      return false;
    });
  }
  return pauses;
}

}  // namespace limbslice::test
