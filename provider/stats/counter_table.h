// What the provider counts, the names under which it reports it, and where each count is kept.
#pragma once

#include <sched.h>

#include <array>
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

// A counter's index is its column in stats files that already exist. The events follow the first
// ten operations there, and later operations follow the events.
inline constexpr size_t kFirstEvent = 30;

constexpr size_t counter_index(OperationId operation, Tally tally) {
  const size_t index = index_of(operation) * kTallyNames.size() + static_cast<size_t>(tally);
  return index < kFirstEvent ? index : index + kEventNames.size();
}
constexpr size_t counter_index(Event event) { return kFirstEvent + static_cast<size_t>(event); }

// The key schedule has no batches, and so one counter. It has the last column, which leaves the
// others free for operations.
inline constexpr size_t kCounterColumns = 64;
inline constexpr const char* kKdfName = "tls13-kdf";
inline constexpr size_t kKdfCounter = kCounterColumns - 1;

inline constexpr size_t kCounterCount =
    kOperationCount * kTallyNames.size() + kEventNames.size() + 1;
static_assert(kCounterCount <= kCounterColumns);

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

// By column. A spare one has an empty name.
inline constexpr std::array<CounterName, kCounterColumns> kCounterNames = [] {
  std::array<CounterName, kCounterColumns> names{};
  for (const OperationId operation : kOperationIds) {
    for (size_t i = 0; i < kTallyNames.size(); i++) {
      names[counter_index(operation, static_cast<Tally>(i))] =
          dotted_name(info_of(operation).name, kTallyNames[i]);
    }
  }
  for (size_t i = 0; i < kEventNames.size(); i++) {
    names[counter_index(static_cast<Event>(i))] = dotted_name(kEventNames[i]);
  }
  names[kKdfCounter] = dotted_name(kKdfName, "requests");
  return names;
}();

// Each CPU adds to a row of its own, so neither threads nor forked workers share a cache line.
inline constexpr size_t kCounterRows = 128;
using CounterTable = std::array<std::array<uint64_t, kCounterColumns>, kCounterRows>;

inline size_t current_row() { return static_cast<size_t>(sched_getcpu()) % kCounterRows; }

}  // namespace limbslice
