// The totals in a stats file of either format.
#pragma once

#include <span>

#include "provider/stats/stats_format.h"

namespace limbslice::stats {

// Every name here is terminated, and has only a-z, 0-9 and "-._".
struct Totals {
  struct Counter {
    CounterName name{};
    uint64_t value = 0;
    KernelNames kernels{};  // for OPERATION.requests, if the last process to open the file has them
  };

  ShortName version{};  // of that process; 0.1.0 leaves it empty
  // Those that the file names, which may be more or fewer than this version keeps.
  std::array<Counter, kFormat1Columns + kColumns> storage{};
  size_t count = 0;
  bool is_in_use = false;  // by a process with the provider, of version 0.3.0 or later

  [[nodiscard]] std::span<const Counter> counters() const { return {storage.data(), count}; }
};

// Null, or what is wrong in a few words. It never changes the file.
const char* read_totals(const char* path, Totals& totals);

}  // namespace limbslice::stats
