// What is measured through EVP: plain calls, and bursts of ASYNC jobs.
#include <poll.h>

#include <chrono>
#include <deque>

#include "bench/peer_module.h"
#include "bench/race.h"
#include "bench/reference.h"
#include "bench/tables.h"
#include "test/support/jobs.h"
#include "test/support/library.h"

namespace limbslice::bench {
namespace {

using test::Library;
using Clock = std::chrono::steady_clock;
using CallMaker = std::function<Work*(Sample&)>;

// Several refills of the key pool fall in each round.
constexpr size_t kRoundSize = 128;
// Stock SM2 is so slow that a full round would leave the others no time.
constexpr size_t kSlowRoundSize = 8;

class StockSm2Exchange : public Work {
 public:
  explicit StockSm2Exchange(Sample& sample) : sample_(sample) {}
  void run() override { stock_sm2_exchange(sample_.output, sample_); }

 private:
  Sample& sample_;
};

// Requests arrive in bursts of `jobs`, each on a long-lived wait context, and an event loop serves
// them. Latency runs from a burst's arrival. With no jobs, they are plain calls one after another.
class Bursts : public Work {
 public:
  Bursts(Contender& contender, const CallMaker& make_call, size_t jobs)
      : latencies_(contender.latencies) {
    for (Sample& sample : contender.samples) calls_.emplace_back(make_call(sample));
    for (size_t i = 0; i < jobs; i++) jobs_.emplace_back([this, i] { call(first_ + i); });
  }

  void run() override {
    for (first_ = 0; first_ < calls_.size(); first_ += std::max(jobs_.size(), size_t{1})) {
      arrival_ = Clock::now();
      jobs_.empty() ? call(first_) : serve_burst();
    }
  }

  void collect() override {
    for (const auto& call : calls_) call->collect();
  }

 private:
  void call(size_t index) {
    calls_[index]->run();
    latencies_.push_back(
        std::chrono::duration<double, std::micro>(Clock::now() - arrival_).count());
  }

  void serve_burst() {
    for (test::Job& job : jobs_) job.step();
    while (wait_for_paused_jobs()) {
      for (test::Job& job : jobs_) {
        if (job.paused()) job.step();
      }
    }
  }

  bool wait_for_paused_jobs() {
    waits_.clear();
    for (const test::Job& job : jobs_) {
      if (job.paused()) waits_.push_back({job.wait_fds().at(0), POLLIN, 0});
    }
    if (waits_.empty()) return false;
    if (poll(waits_.data(), waits_.size(), 2000) <= 0) throw std::runtime_error("no job was woken");
    return true;
  }

  std::vector<double>& latencies_;
  std::vector<std::unique_ptr<Work>> calls_;
  std::deque<test::Job> jobs_;
  std::vector<pollfd> waits_;
  size_t first_ = 0;
  Clock::time_point arrival_;
};

// The contenders for one operation at one concurrency.
class EvpRace {
 public:
  EvpRace(OperationId operation, const std::vector<Sample>& samples, size_t jobs)
      : operation_(operation), samples_(samples), jobs_(jobs) {
    const auto stock_call = [this](Sample& sample) -> Work* {
      if (operation_ == kIdOf<Sm2Derive>) return new StockSm2Exchange(sample);
      return new_evp_call(nullptr, operation_, sample);
    };
    add("stock", stock_call, operation >= kIdOf<Sm2Keygen> ? kSlowRoundSize : kRoundSize);
  }

  void add_ours(const std::string& name, const Library& library) {
    ours_.push_back(&library);
    add(name, [&](Sample& sample) { return new_evp_call(library.get(), operation_, sample); });
  }

  void add(const std::string& name, const CallMaker& make_call, size_t size = kRoundSize) {
    if (jobs_) size = std::max(jobs_, size - size % jobs_);
    Contender& contender = field_.emplace_back(
        name, std::vector(samples_.begin(), samples_.begin() + static_cast<ptrdiff_t>(size)), true);
    contender.work = std::make_unique<Bursts>(contender, make_call, jobs_);
  }

  void run(const std::string& table, double seconds) {
    race(table, operation_, field_, seconds);
    for (const Library* library : ours_) {
      if (library->counter(std::string(name_of(operation_)) + ".requests") < kRoundSize) {
        throw std::runtime_error(std::string("the provider did not serve ") + name_of(operation_));
      }
    }
  }

 private:
  OperationId operation_;
  const std::vector<Sample>& samples_;
  size_t jobs_;
  std::vector<const Library*> ours_;
  Field field_;
};

// These never queue, so async_batching makes no difference to them.
bool is_pooled(OperationId operation) {
  return makes_a_key(operation) || operation == kIdOf<Sm2Sign>;
}

// Stock OpenSSL offers no ECDH on SM2 keys to compare with.
bool has_evp_call(OperationId operation) { return operation != kIdOf<Sm2Ecdh>; }

}  // namespace

void compare_evp_calls(const Options& options) {
  if (!has_evp_call(options.operation)) return;
  const std::vector<Sample> samples = make_evp_samples(options.operation, kRoundSize);
  const Library ours = Library::ours();
  EvpRace contest(options.operation, samples, 0);
  contest.add_ours("limbslice", ours);
  for (const std::string& path : options.operands) {
    const PeerModule module(path);
    auto* make_call = module.find<decltype(new_evp_call)>("new_evp_call");
    if (!make_call || options.operation >= kIdOf<Sm2Keygen>) continue;
    contest.add(module.name(),
                [&](Sample& sample) { return make_call(nullptr, options.operation, sample); });
  }
  contest.run("evp", options.seconds);
}

void sweep_concurrency(const Options& options) {
  if (!has_evp_call(options.operation)) return;
  const std::vector<Sample> samples = make_evp_samples(options.operation, kRoundSize);
  const Library ours = Library::ours(), unbatched = Library::ours({{"async_batching", "off"}});
  for (const std::string& operand : options.operands) {
    const size_t jobs = std::stoul(operand);
    if (jobs < 1 || jobs > kRoundSize)
      throw std::runtime_error("from 1 to 128 jobs, not " + operand);
    EvpRace contest(options.operation, samples, jobs);
    contest.add_ours("limbslice", ours);
    if (!is_pooled(options.operation)) contest.add_ours("unbatched", unbatched);
    contest.run("jobs " + operand, options.seconds);
  }
}

}  // namespace limbslice::bench
