// What a host does with its ASYNC wait contexts, which decides whether a pause pays.
//
// The first pause on a wait context costs 30 to 50 µs and a descriptor, and later ones 1 to 2 µs.
// `openssl speed` keeps its wait contexts. A TLS server makes one for each connection, and there no
// batch saves as much as the pause costs. Only a wait context that has paused tells us when it is
// freed, so we find out by pausing on a few.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

namespace limbslice {

// A wait context that makes this many requests is long-lived. A handshake makes fewer.
inline constexpr uint32_t kLongLife = 16;

class WaitContextLifetimes {
 public:
  [[nodiscard]] bool are_long() const { return are_long_.load(kRelaxed); }
  // How often an address must be seen before its wait context gets a trial.
  [[nodiscard]] uint32_t sightings_for_trial() const { return sightings_for_trial_.load(kRelaxed); }

  void saw_long_life() { are_long_.store(true, kRelaxed); }
  void saw_short_life() {
    are_long_.store(false, kRelaxed);
    sightings_for_trial_.store(std::min(4 * sightings_for_trial(), kRarestTrial), kRelaxed);
  }

  // Paused jobs whose wait context was freed.
  std::atomic<uint32_t> abandoned_jobs{0};

 private:
  static constexpr auto kRelaxed = std::memory_order_relaxed;
  static constexpr uint32_t kRarestTrial = 1 << 16;

  std::atomic<bool> are_long_{false};
  std::atomic<uint32_t> sightings_for_trial_{kLongLife};
};

// Picks one of a thread's wait contexts at a time for a trial. An address that keeps coming back
// is either a long-lived wait context, or memory that malloc reuses.
class TrialPicker {
 public:
  bool picks(const void* wait_context, uint32_t sightings_needed) {
    if (wait_context != watched_) {
      if (watched_ && ++absences_ < kPatience) return false;
      watched_ = wait_context;
      sightings_ = 0;
    }
    absences_ = 0;
    if (++sightings_ < sightings_needed) return false;
    watched_ = nullptr;
    return true;
  }

 private:
  static constexpr uint32_t kPatience = 1024;

  const void* watched_ = nullptr;
  uint32_t sightings_ = 0;
  uint32_t absences_ = 0;
};

}  // namespace limbslice
