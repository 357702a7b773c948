// Opens the stats file for counting: makes or migrates it, and finds each counter's column.
#pragma once

#include <array>
#include <cstdint>

#include "provider/stats/stats_format.h"

namespace limbslice {

// What this process runs, by operation.
using StatsOrigin = stats::Origin<kOperationCount>;

struct MappedStats {
  // The file may shrink at any time, so never load from this or store to it.
  stats::Layout* layout = nullptr;
  std::array<uint16_t, kCounterCount> columns{};  // by counter
  // Only on overlayfs: the descriptor, and the file that it must still be open on.
  int kept_fd = -1;
  struct stat kept_file{};
};

// These two return null, or what is wrong in a few words. A path that ends in "/" is a folder with
// a file for each user.

// Makes the file if it is missing or empty. Holds no descriptor afterwards, except on overlayfs.
const char* map_stats_file(const char* path, const StatsOrigin& origin, MappedStats& mapped);
// What that would say, without making or changing the file.
const char* try_stats_file(const char* path);

void unmap_stats_file(MappedStats& mapped);

}  // namespace limbslice
