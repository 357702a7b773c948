// What the provider counts, and the names under which it reports it.
#pragma once

#include <sched.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "kernels/operations.h"

namespace limbslice {

// Each operation has these three counters.
enum class Tally : uint8_t { requests, batches, batched };
inline constexpr std::array kTallyNames = {"requests", "batches", "batched"};

enum class Event : uint8_t { self_test_failures, pool_refills, pauses, abandoned, refused };
inline constexpr std::array kEventNames = {"kernel.self_test_failures", "pool.refills",
                                           "async.pauses", "async.abandoned", "async.refused"};

// A counter's index is its place in stats files that already exist: new counters go at the end.
constexpr size_t counter_index(OperationId operation, Tally tally) {
  return static_cast<size_t>(operation) * kTallyNames.size() + static_cast<size_t>(tally);
}
constexpr size_t counter_index(Event event) {
  return kOperationCount * kTallyNames.size() + static_cast<size_t>(event);
}
inline constexpr size_t kCounterCount = counter_index(Event{}) + kEventNames.size();

using CounterName = std::array<char, 48>;

// "<first>.<second>", padded with zeros.
constexpr CounterName dotted_name(const char* first, const char* second = nullptr) {
  CounterName name{};
  size_t length = 0;
  while (*first) name[length++] = *first++;
  if (second) name[length++] = '.';
  while (second && *second) name[length++] = *second++;
  return name;
}

inline constexpr std::array<CounterName, kCounterCount> kCounterNames = [] {
  std::array<CounterName, kCounterCount> names{};
  size_t index = 0;
  for (const char* operation : kOperationNames) {
    for (const char* tally : kTallyNames) names[index++] = dotted_name(operation, tally);
  }
  for (const char* event : kEventNames) names[index++] = dotted_name(event);
  return names;
}();

// Each CPU adds to a row of its own, so neither threads nor forked workers share a cache line.
inline constexpr size_t kCounterRows = 128;
inline constexpr size_t kCounterColumns = 64;
static_assert(kCounterCount <= kCounterColumns);
using CounterTable = std::array<std::array<uint64_t, kCounterColumns>, kCounterRows>;

inline uint64_t column_total(CounterTable& table, size_t column) {
  uint64_t total = 0;
  for (auto& row : table) total += std::atomic_ref(row[column]).load(std::memory_order_relaxed);
  return total;
}

struct Counters {
  CounterTable* own = nullptr;     // this provider's, in this process
  CounterTable* shared = nullptr;  // in the stats file, if there is one

  void add(OperationId operation, Tally tally, uint64_t amount = 1) const {
    add(counter_index(operation, tally), amount);
  }
  void add(Event event, uint64_t amount = 1) const { add(counter_index(event), amount); }

 private:
  void add(size_t index, uint64_t amount) const {
    const size_t row = static_cast<size_t>(sched_getcpu()) % kCounterRows;
    for (CounterTable* table : {own, shared}) {
      if (table) std::atomic_ref((*table)[row][index]).fetch_add(amount, std::memory_order_relaxed);
    }
  }
};

}  // namespace limbslice
