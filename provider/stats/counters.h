// One provider's counts in this process, which also go into the stats file if there is one.
#pragma once

#include <atomic>

#include "provider/stats/counter_table.h"
#include "provider/stats/stats_writer.h"

namespace limbslice {

struct Counters {
  CounterTable* own = nullptr;
  StatsWriter stats_file;

  void add(OperationId operation, Tally tally, uint64_t amount = 1) {
    add(counter_index(operation, tally), amount);
  }
  void add(Event event, uint64_t amount = 1) { add(counter_index(event), amount); }

  [[nodiscard]] uint64_t total(size_t counter) const {
    uint64_t sum = 0;
    for (auto& row : *own) sum += std::atomic_ref(row[counter]).load(std::memory_order_relaxed);
    return sum;
  }

 private:
  void add(size_t counter, uint64_t amount) {
    std::atomic_ref((*own)[current_row()][counter]).fetch_add(amount, std::memory_order_relaxed);
    if (stats_file.is_open()) stats_file.add(counter, amount);
  }
};

}  // namespace limbslice
