// The workloads by name, so that a test of a host's habits covers every operation.
#pragma once

#include <list>
#include <string>
#include <vector>

#include "test/support/jobs.h"
#include "test/support/library.h"
#include "tool/workloads/workload.h"

namespace limbslice::test {

std::vector<std::string> operations_on(workloads::Route route);

inline const std::vector<std::string> kPooledOperations = operations_on(workloads::Route::pool);
inline const std::vector<std::string> kQueuedOperations = operations_on(workloads::Route::queue);

// How many random bytes one key of a pooled operation takes.
inline size_t random_size_of(const std::string& operation) {
  return operation == "p384-keygen" ? 48 : 32;
}

// Each Work has keys of its own, so a result that reaches the wrong request is noticed.
class Work {
 public:
  // A `spoilt` one must be refused by its kernel: see can_be_spoilt.
  Work(const Library& library, const std::string& operation, bool spoilt = false);
  static bool can_be_spoilt(const std::string& operation);

  void run() {
    run_in_place();
    collect();
  }
  // The two steps of `run`. The first copies no result.
  void run_in_place() { succeeded_ = call_->run(); }
  Work& collect() {
    result_ = succeeded_ ? std::optional(call_->output()) : std::nullopt;
    return *this;
  }
  [[nodiscard]] bool gives_secret() const { return call_->output_is_secret(); }
  Task task() {
    return [this] { run(); };
  }

  // A public key, a shared secret, a signature or an empty verdict; nothing after a failure.
  [[nodiscard]] const std::optional<Bytes>& result() const { return result_; }
  // Whether the last run gave what the oracle says it should.
  [[nodiscard]] bool is_right() const {
    return spoilt_ ? !result_ : result_ && call_->agrees_with_oracle();
  }

 private:
  bool spoilt_;
  bool succeeded_ = false;
  std::unique_ptr<workloads::Call> call_;
  std::optional<Bytes> result_;
};

// Does the work several times over, as a job of `openssl speed` does.
inline Task repeat(Work& work, size_t times) {
  return [&work, times] {
    for (size_t i = 0; i < times; i++) work.run();
  };
}

// Work in a job of its own.
struct WorkInJob : Work {
  using Work::Work;
  Job job{task()};
};

using Crowd = std::list<WorkInJob>;

Crowd make_crowd(const Library& library, const std::string& operation, size_t size);
// Starts every job, and returns how many paused.
size_t start(Crowd& crowd);
// Finishes every job, and says whether all the results are right.
bool finish(Crowd& crowd);

}  // namespace limbslice::test
