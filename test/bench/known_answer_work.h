// An operation's known answers as work for a kernel. They need no code for the operation, but they
// repeat, which flatters a kernel that branches on public data.
#pragma once

#include <cstring>
#include <functional>
#include <utility>

#include "test/bench/work.h"

namespace limbslice::bench {

// Passes `count` requests to `function`, `per_call` at a time.
class KnownAnswerWork : public Work {
 public:
  KnownAnswerWork(OperationId operation, size_t count, size_t per_call,
                  std::function<void(void*, size_t)> function)
      : info_(info_of(operation)),
        count_(count),
        per_call_(per_call),
        function_(std::move(function)),
        requests_(count * info_.request_size) {
    for (size_t i = 0; i < count_; i++) {
      std::memcpy(request(i), answer(i), info_.request_size);
      info_.fail(request(i));
    }
  }

  size_t size() const override { return count_; }

  void run() override {
    for (size_t i = 0; i < count_; i += per_call_) function_(request(i), per_call_);
  }

  bool check() override {
    for (size_t i = 0; i < count_; i++) {
      if (std::memcmp(request(i), answer(i), info_.request_size) != 0) return false;
      info_.fail(request(i));
    }
    return true;
  }

 private:
  // Only those that succeed, since a kernel may refuse a bad public key at once.
  const void* answer(size_t index) const {
    // Nor those that are cut short for the self-test.
    if (info_.first_self_test_answer != 0) index %= info_.first_self_test_answer;
    limbslice_status status;
    const auto* bytes = static_cast<const std::byte*>(info_.known_answer(index));
    std::memcpy(&status, bytes + info_.status_offset(), sizeof status);
    return status == LIMBSLICE_OK ? bytes : answer(index + 1);
  }

  void* request(size_t index) { return &requests_[index * info_.request_size]; }

  const OperationInfo& info_;
  size_t count_, per_call_;
  std::function<void(void*, size_t)> function_;
  std::vector<std::byte> requests_;
};

}  // namespace limbslice::bench
