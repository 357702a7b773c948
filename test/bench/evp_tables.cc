// What is measured through EVP: plain calls, and bursts of ASYNC jobs.
#include <openssl/err.h>

#include <algorithm>
#include <chrono>

#include "test/bench/peer_module.h"
#include "test/bench/race.h"
#include "test/bench/tables.h"
#include "test/support/library.h"
#include "tool/workloads/jobs.h"
#include "tool/workloads/workloads.h"

namespace limbslice::bench {
namespace {

using test::Library;
using workloads::CallMaker;
using workloads::Workload;
using Clock = std::chrono::steady_clock;

// Several refills of the key pool fall in each round.
constexpr size_t kRoundSize = 128;
// Enough for the provider to take a job's wait context as long-lived.
constexpr size_t kWarmUpRequests = 32;

// Requests arrive in bursts of `jobs`, each on a long-lived wait context, and an event loop serves
// them. Latency runs from a burst's arrival. With no jobs, they are plain calls one after another.
class Bursts : public Work {
 public:
  // With `spoils`, every eighth request must be refused.
  Bursts(CallMaker new_call, workloads::Setup setup, bool spoils, size_t jobs)
      : burst_size_(std::max(jobs, size_t{1})) {
    for (size_t i = 0; i < kRoundSize - kRoundSize % burst_size_; i++) {
      setup.is_spoilt = spoils && i % 8 == 7;
      requests_.push_back({new_call(setup), setup.is_spoilt});
    }
    for (size_t i = 0; i < jobs; i++) jobs_.emplace_back([this, i] { serve(first_ + i); });
  }

  void warm_up() {
    for (size_t i = 0; i < kWarmUpRequests; i++) run_burst(0);
  }

  size_t size() const override { return requests_.size(); }

  void run() override {
    for (size_t first = 0; first < size(); first += burst_size_) run_burst(first);
  }

  bool check() override {
    ERR_clear_error();  // of the requests that were meant to be refused
    return std::ranges::all_of(requests_, [](const Request& request) {
      if (request.is_spoilt) return !request.succeeded;
      return request.succeeded && request.call->agrees_with_oracle();
    });
  }

 private:
  struct Request {
    std::unique_ptr<workloads::Call> call;
    bool is_spoilt;
    bool succeeded = false;
  };

  void run_burst(size_t first) {
    first_ = first;
    arrival_ = Clock::now();
    if (jobs_.empty()) {
      serve(first);
    } else {
      run_jobs(jobs_);
    }
  }

  void serve(size_t index) {
    requests_[index].succeeded = requests_[index].call->run();
    latencies.push_back(std::chrono::duration<double, std::micro>(Clock::now() - arrival_).count());
  }

  size_t burst_size_;
  std::vector<Request> requests_;
  std::list<workloads::Job> jobs_;
  size_t first_ = 0;
  Clock::time_point arrival_;
};

// The contenders for one operation at one concurrency.
class EvpRace {
 public:
  EvpRace(OperationId operation, size_t jobs) : operation_(operation), jobs_(jobs) {
    if (has_baseline(workload_, stock_.get())) add("stock", workload_.stock_call_maker(), stock_);
  }

  void add_ours(const std::string& name, const Library& library) {
    add(name, workload_.new_call, library).warm_up();
    ours_.push_back(&library);
  }

  void add_peer(const PeerModule& module) {
    auto* find_call_maker = module.find<CallMaker(OperationId)>("peer_call_maker");
    const CallMaker new_call = find_call_maker ? find_call_maker(operation_) : nullptr;
    if (new_call) add(module.name(), new_call, stock_);
  }

  void run(const std::string& table, double seconds) {
    const std::string counter = std::string(name_of(operation_)) + ".requests";
    std::vector<uint64_t> before;
    for (const Library* library : ours_) before.push_back(library->counter(counter));
    race(table, operation_, field_, seconds);
    for (size_t i = 0; i < ours_.size(); i++) {
      if (ours_[i]->counter(counter) - before[i] < kRoundSize) {
        throw std::runtime_error(std::string("the provider did not serve ") + name_of(operation_));
      }
    }
  }

 private:
  Bursts& add(const std::string& name, CallMaker new_call, const Library& library) {
    // A verifier that accepts everything must not pass.
    const bool spoils = workload_.can_be_spoilt && workload_.method == workloads::Method::signature;
    auto bursts = std::make_unique<Bursts>(new_call, workloads::Setup{library.get(), stock_.get()},
                                           spoils, jobs_);
    Bursts& added = *bursts;
    field_.push_back({name, std::move(bursts)});
    return added;
  }

  OperationId operation_;
  size_t jobs_;
  Workload workload_ = workloads::workload_of(operation_);
  Library stock_ = Library::stock();
  std::vector<const Library*> ours_;
  Field field_;
};

// RSA is left to stock on some CPUs, and then has no row.
bool is_left_to_stock(const Library& ours, OperationId operation) {
  if (!std::string_view(name_of(operation)).starts_with("rsa")) return false;
  const std::shared_ptr<EVP_KEYMGMT> keys(EVP_KEYMGMT_fetch(ours.get(), "RSA", nullptr),
                                          EVP_KEYMGMT_free);
  return EVP_KEYMGMT_get0_provider(keys.get()) != ours.provider();
}

}  // namespace

void compare_evp_calls(const Options& options) {
  const Library ours = Library::ours();
  if (is_left_to_stock(ours, options.operation)) return;
  EvpRace contest(options.operation, 0);
  contest.add_ours("limbslice", ours);
  for (const std::string& path : options.operands) contest.add_peer(PeerModule(path));
  contest.run("evp", options.seconds);
}

void sweep_concurrency(const Options& options) {
  const Library ours = Library::ours(), unbatched = Library::ours({{"async_batching", "off"}});
  const workloads::Route route = workloads::workload_of(options.operation).route;
  if (route == workloads::Route::direct) return;  // a job makes no difference to it
  for (const std::string& operand : options.operands) {
    const size_t jobs = std::stoul(operand);
    if (jobs < 1 || jobs > kRoundSize)
      throw std::runtime_error("from 1 to 128 jobs, not " + operand);
    EvpRace contest(options.operation, jobs);
    contest.add_ours("limbslice", ours);
    if (route == workloads::Route::queue) contest.add_ours("unbatched", unbatched);
    contest.run("jobs " + operand, options.seconds);
  }
}

}  // namespace limbslice::bench
