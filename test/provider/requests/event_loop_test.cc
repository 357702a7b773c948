// The wait fd in real event loops, and which hosts get a pause by default.
#include <gtest/gtest.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

const std::string kLoopsOperation = "x25519-derive";

// Registers each wait fd once, and resumes only the jobs that epoll names.
class EpollHost {
 public:
  explicit EpollHost(uint32_t mode) : mode_(mode) {}
  ~EpollHost() { close(epoll_); }

  void step(Job& job) const {
    if (!job.step()) return;
    epoll_event event = {EPOLLIN | mode_, {&job}};
    for (const int fd : job.wait_fds()) epoll_ctl(epoll_, EPOLL_CTL_ADD, fd, &event);
  }

  // Returns the number of events for jobs that were not paused.
  [[nodiscard]] size_t run_until_quiet() const {
    size_t idle_events = 0;
    epoll_event event{};
    while (idle_events < 100 && epoll_wait(epoll_, &event, 1, 0) == 1) {
      Job& job = *static_cast<Job*>(event.data.ptr);
      job.paused() ? step(job) : void(idle_events++);
    }
    return idle_events;
  }

 private:
  int epoll_ = epoll_create1(0);
  uint32_t mode_;
};

TEST(EventLoop, NoJobHangsAndNoHostSpins) {
  for (const uint32_t mode : {uint32_t{0}, uint32_t{EPOLLET}}) {
    SCOPED_TRACE(mode == 0 ? "level-triggered" : "edge-triggered");
    const Library library = with_lanes(4);
    Crowd crowd = make_crowd(library, kLoopsOperation, 7);
    std::list<Job> jobs;
    const EpollHost host(mode);
    for (Work& work : crowd) host.step(jobs.emplace_back(repeat(work, 5)));
    EXPECT_EQ(host.run_until_quiet(), 0);
    EXPECT_EQ(std::ranges::count_if(jobs, &Job::paused), 0);
    for (Job& job : jobs) job.finish();
    EXPECT_TRUE(finish(crowd));
    EXPECT_GT(library.counter("async.pauses"), 20);
  }
}

// Each connection of a TLS server has a wait context of its own, and makes a few requests.
uint64_t pauses_in_handshakes(const Library& library, size_t bursts) {
  const uint64_t before = library.counter("async.pauses");
  Crowd crowd = make_crowd(library, kLoopsOperation, 8);
  std::vector<Task> tasks;
  for (Work& work : crowd) tasks.push_back(repeat(work, 2));
  for (size_t i = 0; i < bursts; i++) run_jobs(tasks);
  EXPECT_TRUE(finish(crowd));
  return library.counter("async.pauses") - before;
}

Library with_setting(const char* async_batching) {
  return with_lanes(4, {{"async_batching", async_batching}});
}

TEST(PriceOfAPause, WaitContextsOfOneConnectionGetOnlyRareTrials) {
  const Library library = with_setting("on");
  EXPECT_LE(pauses_in_handshakes(library, 200), 8);
  EXPECT_LE(pauses_in_handshakes(library, 200), 2);
  EXPECT_GE(pauses_in_handshakes(with_setting("always"), 20), 20 * 8);
}

// As in `openssl speed -async_jobs`.
TEST(PriceOfAPause, LongLivedWaitContextsFillTheLanes) {
  const Library library = with_setting("on");
  Crowd crowd = make_crowd(library, kLoopsOperation, 8);
  std::list<Job> jobs;
  for (Work& work : crowd) jobs.emplace_back(repeat(work, 60));
  run_jobs(jobs);
  const uint64_t batched = library.counter("x25519-derive.batched");
  const uint64_t batches = library.counter("x25519-derive.batches");
  run_jobs(jobs);
  EXPECT_EQ(library.counter("x25519-derive.batched") - batched, 8 * 60);
  EXPECT_LE(library.counter("x25519-derive.batches") - batches, 8 * 60 / 4 + 2);

  // A host that stops keeping its wait contexts loses the pauses again.
  jobs.clear();
  pauses_in_handshakes(library, 1);
  EXPECT_LE(pauses_in_handshakes(library, 50), 4);
}

// A signature's kernel is so short that a vector which wins by a quarter does not pay for a pause.
TEST(PriceOfAPause, AShortOperationPausesOnlyWhereItsVectorSavesMuch) {
  struct Case {
    const char* operation;
    const char* setting;
    uint32_t vector_cost;
    size_t jobs;
    bool pauses;
  };
  const Case cases[] = {
      {"ed25519-sign", "on", 300, 8, false}, {"sm2-sign", "on", 300, 8, false},
      {"p256-sign", "on", 300, 8, false},    {"ed25519-sign", "always", 300, 8, true},
      {"x25519-derive", "on", 300, 8, true}, {"ed25519-sign", "on", 235, 8, true},
      {"sm2-sign", "on", 235, 3, false},     {"x25519-derive", "on", 235, 3, true}};
  for (const auto& [operation, setting, vector_cost, count, pauses] : cases) {
    const RiggedKernels single(1, 100), wide(4, vector_cost);
    const std::vector candidates = {single.get(), wide.get()};
    const Library library = Library::ours({{"async_batching", setting}});
    use_kernels(library, candidates);
    Crowd crowd = make_crowd(library, operation, count);
    std::list<Job> jobs;
    for (Work& work : crowd) jobs.emplace_back(repeat(work, 40));
    run_jobs(jobs);
    const size_t seen = run_jobs(jobs);
    EXPECT_TRUE(pauses ? seen > 20 * count : seen < 4 * count)
        << operation << ' ' << setting << ' ' << vector_cost << ' ' << count << ": " << seen;
  }
}

}  // namespace
}  // namespace limbslice::test
