// The file in which processes add up their counters. docs/settings.md gives its format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "provider/stats/counter_table.h"

namespace limbslice {

// What the last process to open a file runs. Version 0.1.0 leaves it empty.
struct StatsOrigin {
  using Name = std::array<char, 16>;
  struct Kernels {
    Name single{}, batch{};
  };

  Name version{};
  std::array<Kernels, kCounterColumns / kTallyNames.size()> kernels{};  // by operation
};

// The counters that a file names, which may be more or fewer than this version keeps.
struct Stats {
  size_t count = 0;
  std::array<CounterName, kCounterColumns> names{};  // terminated; only a-z, 0-9 and "-._"
  std::array<uint64_t, kCounterColumns> values{};
  StatsOrigin origin;  // its names too
};

// Each of these returns null, or what is wrong in a few words.

const char* read_stats_file(const char* path, Stats& stats);

// For these two, a path that ends in "/" is a folder with a file for each user.

// Makes the file if it is missing or empty. Holds no descriptor afterwards. The file may
// shrink at any time, so never load from `table` or store to it.
const char* map_stats_file(const char* path, const StatsOrigin& origin, CounterTable*& table);
// What that would say, without making or changing the file.
const char* try_stats_file(const char* path);

void unmap_stats_file(CounterTable* table);

}  // namespace limbslice
