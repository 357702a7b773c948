// One piece of work for each operation, so that a test of a host's habits covers them all.
#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "test/support/jobs.h"
#include "test/support/library.h"

namespace limbslice::test {

inline const std::vector<std::string> kPooledOperations = {"x25519-keygen", "ed25519-keygen",
                                                           "sm2-keygen", "sm2-sign"};
inline const std::vector<std::string> kQueuedOperations = {
    "x25519-derive", "ed25519-sign", "ed25519-verify", "sm2-derive", "sm2-ecdh", "sm2-verify"};

// Each Work has keys of its own, so a result that reaches the wrong request is noticed.
class Work {
 public:
  // A `spoilt` one must be refused by its kernel: see can_be_spoilt.
  Work(const Library& library, const std::string& operation, bool spoilt = false);
  static bool can_be_spoilt(const std::string& operation);

  void run() { result_ = run_(); }
  Task task() {
    return [this] { run(); };
  }

  // A public key, a shared secret, a signature or an empty verdict; nothing after a failure.
  [[nodiscard]] const std::optional<Bytes>& result() const { return result_; }
  // Whether the last run gave what the oracle says it should.
  [[nodiscard]] bool is_right() const { return spoilt_ ? !result_ : result_ && check_(*result_); }

 private:
  void plan_keygen(const Library& library, const char* type);
  void plan_x25519(const Library& library);
  void plan_derive(const KeyContext& context, const std::optional<Bytes>& expected);
  void plan_signature(const Library& library, const char* type, bool verify);

  bool spoilt_;
  std::function<std::optional<Bytes>()> run_;
  std::function<bool(const Bytes&)> check_;
  std::optional<Bytes> result_;
};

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
