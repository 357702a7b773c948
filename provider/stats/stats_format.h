// The layout of a stats file, which docs/settings.md gives too, and the checks on its bytes.
//
// Format 2 is format 1 with more parts after it. So one store turns a file into format 2, its
// totals stay where they are, and a process that has mapped it as format 1 is not disturbed.
#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "provider/stats/counter_table.h"

namespace limbslice::stats {

// What a process runs.
using ShortName = std::array<char, 16>;
struct KernelNames {
  ShortName single{}, batch{};
};

inline constexpr size_t kFormat1Columns = 64;
inline constexpr size_t kColumns = 256;

struct Preamble {
  std::array<char, 16> magic = {"limbslice stats"};
  uint32_t format = 2;
  std::array<uint32_t, 3> geometry = {kCounterRows, kFormat1Columns, sizeof(CounterName)};
};

// The last process to open the file.
template <size_t kSize>
struct Origin {
  ShortName version{};
  std::array<KernelNames, kSize> kernels{};
};

// Linux adds only to 32-bit words, and never says what it found there. So a count has no carry.
// Instead each unit also adds to `rough` with a chance of 1 in kRoughUnit. That estimate has a
// deviation of at most 2^28, so it tells how often `low` has wrapped.
struct Cell {
  static constexpr uint32_t kRoughUnit = 1 << 12;

  uint32_t low, rough;

  [[nodiscard]] uint64_t count() const {
    const uint64_t estimate = uint64_t{rough} * kRoughUnit;
    return estimate + static_cast<int32_t>(low - static_cast<uint32_t>(estimate));
  }
};

struct Layout {
  Preamble preamble;
  // Format 1. A new file has only zeros here.
  std::array<CounterName, kFormat1Columns> format1_names;  // empty for a spare column
  Origin<kFormat1Columns / 3> format1_origin;              // by operation
  alignas(4096) std::array<std::array<uint64_t, kFormat1Columns>, kCounterRows> format1_rows;
  // Format 2.
  Origin<kColumns> origin;  // by the column of OPERATION.requests
  alignas(4096) std::array<std::array<Cell, kColumns>, kCounterRows> rows;
};

// These follow the Layout to the end of the file, and a name's column is the number of different
// names before it. Processes only append, so even two versions that race need no lock.
struct NameRecord {
  CounterName name;
  std::array<char, 16> padding;  // no record straddles a page, where a write may be cut short
};

inline constexpr off_t kFormat1Size = offsetof(Layout, origin);
inline constexpr off_t kNamesOffset = sizeof(Layout);
// Only the repeated names of processes that raced can take a file anywhere near this.
inline constexpr off_t kLargestSize = 1 << 20;

inline constexpr const char* kDamaged = "damaged stats file";

// Readers print names as they are, into JSON too.
template <size_t kSize>
bool is_plain(const std::array<char, kSize>& name) {
  const size_t length = strnlen(name.data(), kSize);
  return length < kSize &&
         std::strspn(name.data(), "abcdefghijklmnopqrstuvwxyz0123456789-._") == length;
}

// Opening a file compares thousands of pairs, most of which differ at once.
inline bool is_same(const CounterName& first, const CounterName& second) {
  return first[0] == second[0] && std::strcmp(first.data(), second.data()) == 0;
}

// Why the last system call failed: in English whatever the locale, and in static storage.
const char* system_problem();

// A function here that returns text gives null, or what is wrong in a few words.
class File {
 public:
  File(const char* path, int flags);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] int fd() const { return fd_; }
  const char* examine(struct stat& status) const;

  // The mark is a read lock on the open file, so it lasts as long as a mapping of it does: through
  // a fork, with no descriptor held, and never past the end of the last process.
  void mark_in_use() const;
  [[nodiscard]] bool is_in_use() const;

  bool read(auto& object, size_t offset) const {
    return pread(fd_, &object, sizeof object, static_cast<off_t>(offset)) == sizeof object;
  }
  bool write(const auto& object, size_t offset) const {
    return pwrite(fd_, &object, sizeof object, static_cast<off_t>(offset)) == sizeof object;
  }

 private:
  int fd_;
};

// The names in a file, and so the meaning of its columns.
struct Names {
  std::array<CounterName, kFormat1Columns> format1{};
  std::array<CounterName, kColumns> columns{};
  size_t count = 0;  // of `columns`

  // `count` if there is none.
  [[nodiscard]] size_t column_of(const CounterName& name) const;

  // Checks the file too. `size` must be from before the call: another process may be setting it up.
  const char* read(const File& file, off_t size);
};

}  // namespace limbslice::stats
