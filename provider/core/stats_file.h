// The file in which processes add up their counters. docs/settings.md gives its format.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "provider/core/counter_table.h"

namespace limbslice {

// The counters that a file names, which may be more or fewer than this version keeps.
struct Stats {
  size_t count = 0;
  std::array<CounterName, kCounterColumns> names{};  // terminated; only a-z, 0-9 and "-._"
  std::array<uint64_t, kCounterColumns> values{};
};

// Each of these returns null, or what is wrong in a few words.

const char* read_stats_file(const char* path, Stats& stats);

// Makes the file if it is missing or empty. Holds no descriptor afterwards. The file may
// shrink at any time, so never load from `table` or store to it.
const char* map_stats_file(const char* path, CounterTable*& table);

void unmap_stats_file(CounterTable* table);

}  // namespace limbslice
