#include "tool/workloads/jobs.h"

#include <poll.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace limbslice::workloads {
namespace {

int run_task(void* argument) {
  (**static_cast<Task**>(argument))();
  return 1;
}

// Polls once for all, as an event loop does.
bool are_all_ready(const std::vector<Job*>& paused) {
  std::vector<pollfd> requests;
  for (const Job* job : paused) {
    const std::vector<int> fds = job->wait_fds();
    if (fds.empty()) return false;
    for (const int fd : fds) requests.push_back({fd, POLLIN, 0});
  }
  poll(requests.data(), requests.size(), 0);
  return std::ranges::all_of(requests, [](const pollfd& fd) { return fd.revents == POLLIN; });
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

size_t run_jobs(std::list<Job>& jobs) {
  std::vector<Job*> paused;
  for (Job& job : jobs) {
    if (job.step()) paused.push_back(&job);
  }
  size_t pauses = 0;
  while (!paused.empty()) {
    if (!are_all_ready(paused)) throw std::runtime_error("a paused job has no readable wait fd");
    pauses += paused.size();
    for (Job* job : paused) job->step();
    std::erase_if(paused, [](const Job* job) { return !job->paused(); });
  }
  return pauses;
}

}  // namespace limbslice::workloads
