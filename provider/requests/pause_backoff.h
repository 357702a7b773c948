// Decides whether pausing is worth it, from how recent pauses turned out.
#pragma once

#include <algorithm>
#include <cstdint>

namespace limbslice {

class PauseBackoff {
 public:
  // Asked for each request that would be the first in its queue.
  bool should_pause() {
    if (requests_to_skip_ == 0) return true;
    requests_to_skip_--;
    return false;
  }

  // A flush had enough requests to make up for their pauses.
  void note_gain() {
    if (credit_ < kMaxCredit) credit_++;
    requests_to_skip_ = 0;
    next_skip_ = kFirstSkip;
  }

  // A flush had too few. Once the credit is spent, probes come at doubling intervals.
  void note_loss() {
    if (credit_ > 0) {
      credit_--;
      return;
    }
    requests_to_skip_ = next_skip_;
    next_skip_ = std::min(2 * next_skip_, kLongestSkip);
  }

 private:
  static constexpr uint32_t kMaxCredit = 4;
  static constexpr uint32_t kFirstSkip = 8;
  static constexpr uint32_t kLongestSkip = 128;

  uint32_t credit_ = kMaxCredit;
  uint32_t requests_to_skip_ = 0;
  uint32_t next_skip_ = kFirstSkip;
};

}  // namespace limbslice
