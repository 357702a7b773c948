// Adds counts to the stats file. Anyone may truncate that file, and a store into its mapping would
// then kill the host with SIGBUS. So only Linux touches the mapping, and reports an error instead.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "provider/stats/stats_file.h"

namespace limbslice {

// Threads may share one, and it goes on working in a forked child.
class StatsWriter {
 public:
  // Null, or what is wrong in a few words.
  const char* open(const char* path, const StatsOrigin& origin);
  void close();
  [[nodiscard]] bool is_open() const { return file_.layout != nullptr; }

  // Reaches the file at once, unless the process has used up its budget of system calls. Then it
  // goes along with a later count.
  void add(size_t counter, uint64_t amount);

 private:
  using Backlog = std::array<std::atomic<uint64_t>, kCounterCount>;

  // How often system calls may be made. A second's worth may be saved up.
  struct CallBudget {
    std::atomic<int64_t> paid_until{0};

    [[nodiscard]] bool is_spent(int64_t now) const;
    void spend(int64_t now, int64_t time);
  };

  void write_backlog(int64_t now);
  void write(size_t counter, uint64_t amount, int64_t now);
  uint32_t next_random(int64_t now);

  MappedStats file_;
  Backlog* backlog_ = nullptr;  // a child finds it empty; null where Linux cannot promise that
  std::atomic<bool> has_backlog_{false};
  CallBudget budget_, kdf_budget_;
  std::atomic<uint64_t> additions_{0};
};

}  // namespace limbslice
