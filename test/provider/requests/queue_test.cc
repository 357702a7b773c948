// The queue: what it batches, when it pauses, and hosts that mistreat paused jobs.
#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/resource.h>

#include <algorithm>
#include <numeric>
#include <thread>

#include "test/support/child.h"
#include "test/support/faults.h"
#include "test/support/rigged.h"
#include "test/support/work.h"

namespace limbslice::test {
namespace {

const std::string kDerive = "x25519-derive";

size_t run_repeatedly(Crowd& crowd, size_t times) {
  std::vector<Task> tasks;
  for (Work& work : crowd) tasks.push_back(repeat(work, times));
  return run_jobs(tasks);
}

class Queue : public testing::Test {
 protected:
  void TearDown() override {
    EXPECT_EQ(library_.counter("async.wait_fds"), 0);
    reclaim_abandoned_jobs();
  }

  // The sizes of the kernel runs that `action` causes.
  static std::vector<size_t> runs_during(const Task& action) {
    std::vector<size_t> runs;
    RiggedKernels::on_run = [&](size_t count) { runs.push_back(count); };
    action();
    RiggedKernels::on_run = nullptr;
    return runs;
  }

  // Past the self-test, which is a run too.
  Crowd warm_crowd(size_t size) {
    Work(library_, kDerive).run();
    return make_crowd(library_, kDerive, size);
  }

  Library library_ = with_lanes(4);
};

// Sets `spoilt` among good requests, and checks every result and that they ran together.
void check_one_vector(const Library& library, const std::string& operation, Crowd& good,
                      Crowd& spoilt, size_t position) {
  const size_t size = good.size() + spoilt.size();
  const bool pauses = library.counter(operation + ".lanes") > 1;
  const uint64_t requests = library.counter(operation + ".requests");
  const uint64_t batched = library.counter(operation + ".batched");
  const auto intruder = spoilt.begin();
  const bool has_intruder = !spoilt.empty();
  good.splice(std::next(good.begin(), static_cast<ptrdiff_t>(position)), spoilt);
  EXPECT_EQ(start(good) > 0, pauses);
  EXPECT_TRUE(finish(good));
  if (has_intruder) spoilt.splice(spoilt.end(), good, intruder);
  EXPECT_EQ(library.counter(operation + ".requests") - requests, size);
  EXPECT_EQ(library.counter(operation + ".batched") - batched, pauses ? size : 0);
  take_errors();
}

TEST_F(Queue, ABadLaneHarmsNoOtherOnAnyKernel) {
  for (const std::string& kernel : supported_kernels()) {
    const Library library = Library::ours(always_pausing({{"kernel", kernel}}));
    for (const std::string& operation : kQueuedOperations) {
      SCOPED_TRACE(testing::Message() << kernel << " " << operation);
      const size_t size = std::max<size_t>(library.counter(operation + ".lanes"), 2);
      Crowd spoilt;
      if (Work::can_be_spoilt(operation)) spoilt.emplace_back(library, operation, true);
      Crowd good = make_crowd(library, operation, size - spoilt.size());
      for (size_t position = 0; position < (spoilt.empty() ? 1 : size); position++) {
        check_one_vector(library, operation, good, spoilt, position);
      }
    }
  }
}

TEST_F(Queue, TheRequestThatFillsAVectorRunsItWithoutAnFd) {
  for (uint8_t lanes = 1; lanes <= kMaxLanes; lanes++) {
    const Library library = with_lanes(lanes);
    Crowd crowd = make_crowd(library, kDerive, lanes);
    EXPECT_EQ(start(crowd), lanes - 1);
    EXPECT_TRUE(crowd.back().job.wait_fds().empty());
    EXPECT_EQ(library.counter("x25519-derive.batches"), lanes > 1 ? 1 : 0);
    EXPECT_EQ(library.counter("async.pauses"), lanes - 1);
    EXPECT_TRUE(runs_during([&] { EXPECT_TRUE(finish(crowd)); }).empty());
  }
}

TEST_F(Queue, AJobResumedEarlyServesEveryoneWaiting) {
  Crowd crowd = warm_crowd(3);
  ASSERT_EQ(start(crowd), 3);
  EXPECT_EQ(runs_during([&] { EXPECT_FALSE(crowd.back().job.step()); }), std::vector<size_t>{3});
  EXPECT_FALSE(crowd.front().result()) << "only the resumed job writes to its caller's buffer";
  EXPECT_TRUE(runs_during([&] { EXPECT_TRUE(finish(crowd)); }).empty());
}

TEST_F(Queue, OperationsQueueSeparately) {
  Crowd crowd;
  for (int round = 0; round < 4; round++) {
    for (const std::string& operation : kQueuedOperations) crowd.emplace_back(library_, operation);
  }
  EXPECT_EQ(start(crowd), 3 * kQueuedOperations.size());
  EXPECT_TRUE(finish(crowd));
}

TEST_F(Queue, BusyJobsFillTheirVectorsAndShareLongerRuns) {
  for (const size_t jobs : {5, 6, 7, 14, 16, 40}) {
    Crowd crowd = warm_crowd(jobs);
    const auto runs = runs_during([&] { run_repeatedly(crowd, 12); });
    EXPECT_TRUE(finish(crowd));
    EXPECT_EQ(std::reduce(runs.begin(), runs.end()), jobs * 12);
    EXPECT_LE(std::ranges::count_if(runs, [](size_t run) { return run % 4 != 0; }), 3) << jobs;
    EXPECT_EQ(std::ranges::max(runs), std::min<size_t>(jobs / 4 * 4, 16));
  }
}

TEST_F(Queue, StopsPausingWhenAloneAndProbesAgain) {
  Crowd alone = warm_crowd(1);
  run_repeatedly(alone, 300);
  const size_t probes = run_repeatedly(alone, 300);
  EXPECT_GE(probes, 2);
  EXPECT_LE(probes, 3);

  Crowd crowd = warm_crowd(4);
  size_t rounds = 0;
  while (rounds < 100 && run_repeatedly(crowd, 1) < 3) rounds++;
  EXPECT_LE(rounds, 128 / 4 + 1);
  EXPECT_EQ(run_repeatedly(crowd, 1), 3);
}

TEST_F(Queue, ABatchBelowTheBreakEvenIsNotWorthPausingFor) {
  const RiggedKernels single(1, 100);
  const RiggedKernels wide(4, 250);
  const std::vector candidates = {single.get(), wide.get()};
  for (const size_t jobs : {2, 3}) {
    const Library library = Library::ours(always_pausing());
    use_kernels(library, candidates);
    ASSERT_EQ(library.counter("x25519-derive.break_even"), 3);
    Crowd crowd = make_crowd(library, kDerive, jobs);
    const size_t pauses = run_repeatedly(crowd, 60);
    EXPECT_TRUE(jobs == 2 ? pauses < 25 : pauses == 180) << pauses;
    EXPECT_EQ(library.counter("x25519-derive.batched"), jobs == 2 ? 0 : 180);
  }
}

TEST_F(Queue, NeverPausesWhereNobodyWouldResume) {
  Work work(library_, kDerive);
  Job with_callback(work.task());
  ASYNC_WAIT_CTX_set_callback(with_callback.wait_context(), [](void*) { return 1; }, nullptr);
  EXPECT_FALSE(with_callback.step());
  EXPECT_TRUE(work.is_right());

  Work blocked(library_, kDerive);
  EXPECT_FALSE(Job([&] {
                 ASYNC_block_pause();
                 blocked.run();
                 ASYNC_unblock_pause();
               }).step());
  EXPECT_TRUE(blocked.is_right());

  Work unwatched(library_, kDerive);
  Job without_wait_context(unwatched.task(), nullptr);
  EXPECT_FALSE(without_wait_context.step());
  EXPECT_TRUE(unwatched.is_right());
}

TEST_F(Queue, TwoJobsMayShareAWaitContext) {
  Crowd owner = warm_crowd(1);
  ASSERT_EQ(start(owner), 1);
  Work second(library_, kDerive);
  EXPECT_FALSE(Job(second.task(), owner.front().job.wait_context()).step());
  EXPECT_TRUE(second.is_right());
  EXPECT_TRUE(finish(owner));
}

TEST_F(Queue, AWaitContextKeepsOneFdUntilItIsFreed) {
  const ptrdiff_t before = open_fd_count();
  {
    Crowd crowd = warm_crowd(2);
    ASSERT_EQ(start(crowd), 2);
    const std::vector<int> fds = crowd.front().job.wait_fds();
    ASSERT_EQ(fds.size(), 1);
    EXPECT_TRUE(fcntl(fds[0], F_GETFD) & FD_CLOEXEC);
    EXPECT_TRUE(finish(crowd));
    ASSERT_EQ(start(crowd), 2);
    EXPECT_TRUE(finish(crowd));
    EXPECT_EQ(crowd.front().job.wait_fds(), fds);
    EXPECT_EQ(open_fd_count(), before + 2);
    EXPECT_EQ(library_.counter("async.wait_fds"), 2);
  }
  EXPECT_EQ(open_fd_count(), before);
}

TEST_F(Queue, AFreedWaitContextTakesItsRequestAway) {
  Crowd crowd = warm_crowd(3);
  ASSERT_EQ(start(crowd), 3);
  crowd.erase(std::next(crowd.begin()));
  EXPECT_EQ(library_.counter("async.abandoned"), 1);
  EXPECT_EQ(runs_during([&] { EXPECT_TRUE(finish(crowd)); }), std::vector<size_t>{2});
}

TEST_F(Queue, TheContextAndKeysMayBeFreedDuringThePause) {
  for (const char* type : {"X25519", "curveSM2"}) {
    Key key = library_.generate(type);
    Key peer = library_.generate(type);
    const auto expected = library_.derive(peer, key);
    KeyContext context = library_.derive_context(key, peer);
    std::optional<Bytes> secret;
    Job job([&] { secret = derive(context.get()); });
    ASSERT_TRUE(job.step());
    key = peer = nullptr;
    context = nullptr;
    job.finish();
    ASSERT_TRUE(secret);
    EXPECT_EQ(secret, expected);
  }
}

TEST_F(Queue, ASignatureContextAndItsKeyMayBeFreedDuringThePause) {
  const Bytes message = {1, 2, 3};
  for (const bool signing : {true, false}) {
    Key key = library_.generate("ED25519");
    const Bytes expected = library_.sign(key, message).value();
    Bytes signature = signing ? Bytes(expected.size()) : expected;
    size_t size = signature.size();
    EVP_MD_CTX* context = EVP_MD_CTX_new();
    const auto init = signing ? EVP_DigestSignInit_ex : EVP_DigestVerifyInit_ex;
    ASSERT_EQ(init(context, nullptr, nullptr, library_.get(), nullptr, key.get(), nullptr), 1);
    int verdict = 0;
    Job job([&] {
      verdict = signing ? EVP_DigestSign(context, signature.data(), &size, message.data(), 3)
                        : EVP_DigestVerify(context, signature.data(), size, message.data(), 3);
    });
    ASSERT_TRUE(job.step());
    key = nullptr;
    EVP_MD_CTX_free(context);
    job.finish();
    EXPECT_EQ(verdict, 1);
    EXPECT_EQ(signature, expected);
  }
}

TEST_F(Queue, AMessageThatChangesDuringThePauseCannotReuseANonce) {
  const Key key = library_.generate("ED25519");
  for (const size_t size : {512, 513}) {
    Bytes message(size, 1);
    const auto expected = library_.sign(key, message);
    std::optional<Bytes> signature;
    Job job([&] { signature = library_.sign(key, message); });
    const bool paused = job.step();
    message.back() = 2;
    if (paused) job.finish();
    EXPECT_EQ(paused, size == 512);
    EXPECT_EQ(signature, expected);
  }
  EXPECT_EQ(library_.counter("ed25519-sign.requests"), 4);
}

TEST_F(Queue, AWaitContextMayOutliveTheProvider) {
  const ptrdiff_t before = open_fd_count();
  {
    std::optional<Library> library = with_lanes(4);
    std::optional<Work> work(std::in_place, *library, kDerive);
    Job job(work->task());
    ASSERT_TRUE(job.step());
    work.reset();
    library.reset();
    EXPECT_EQ(open_fd_count(), before + 1);
  }
  EXPECT_EQ(open_fd_count(), before);
}

// HAProxy frees a connection that resets during a pause, and never resumes its job.
TEST_F(Queue, AbandonedJobsLeakABoundedAmount) {
  Work work(library_, kDerive);
  const auto abandon_many = [&] {
    std::list<Job> jobs;
    while (jobs.size() < 300) jobs.emplace_back(work.task()).step();
  };
  abandon_many();
  std::thread(abandon_many).join();
  EXPECT_EQ(library_.counter("async.abandoned"), 128);
  EXPECT_GT(library_.counter("async.refused"), 300);
  EXPECT_TRUE(work.is_right());
  const size_t leaked = reclaim_abandoned_jobs();
  EXPECT_GT(leaked, 128 * 32768);
  EXPECT_LT(leaked, 5'000'000);
}

// Lowers the soft limit on descriptors for a while.
class FdLimit {
 public:
  explicit FdLimit(rlim_t limit) {
    getrlimit(RLIMIT_NOFILE, &old_);
    const rlimit lowered = {limit, old_.rlim_max};
    EXPECT_EQ(setrlimit(RLIMIT_NOFILE, &lowered), 0);
  }
  ~FdLimit() { setrlimit(RLIMIT_NOFILE, &old_); }

 private:
  rlimit old_{};
};

TEST_F(Queue, HoldsAQuarterOfTheDescriptorsAtMost) {
  Crowd crowd = warm_crowd(60);
  const FdLimit limit(100);
  EXPECT_EQ(start(crowd), 25);
  EXPECT_TRUE(finish(crowd));
  EXPECT_EQ(library_.counter("async.wait_fds"), 25);
}

TEST_F(Queue, WorksUnbatchedWhenDescriptorsAreScarce) {
  for (const int highest_taken : {74, 99}) {
    Crowd crowd = warm_crowd(5);
    const uint64_t refused = library_.counter("async.refused");
    std::vector<int> taken;
    {
      const FdLimit limit(100);
      while (taken.empty() || taken.back() < highest_taken) taken.push_back(dup(STDOUT_FILENO));
      EXPECT_EQ(start(crowd), 0);
      for (const int fd : taken) close(fd);
    }
    EXPECT_TRUE(finish(crowd));
    EXPECT_EQ(library_.counter("async.refused") - refused, 5);
    EXPECT_EQ(take_errors(), "");
  }
}

TEST_F(Queue, BothSidesOfAForkCanFinishThePausedJobs) {
  Crowd crowd = warm_crowd(6);
  ASSERT_EQ(start(crowd), 5);
  EXPECT_EQ(in_child([&] { return finish(crowd) ? "right" : "wrong"; }), "right");
  EXPECT_TRUE(finish(crowd));
}

}  // namespace
}  // namespace limbslice::test
