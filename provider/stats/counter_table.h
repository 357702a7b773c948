// What the provider counts, and the names under which it reports it.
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

// The key schedule has no kernel, and so only this one of the three.
inline constexpr const char* kKdfName = "tls13-kdf";

enum class Event : uint8_t {
  kdf_requests,
  self_test_failures,
  signature_check_failures,
  pool_refills,
  pauses,
  abandoned,
  refused
};
inline constexpr std::array kEventNames = {"tls13-kdf.requests",
                                           "kernel.self_test_failures",
                                           "kernel.signature_check_failures",
                                           "pool.refills",
                                           "async.pauses",
                                           "async.abandoned",
                                           "async.refused"};

// A counter's index means nothing outside the process.
constexpr size_t counter_index(OperationId operation, Tally tally) {
  return index_of(operation) * kTallyNames.size() + static_cast<size_t>(tally);
}
constexpr size_t counter_index(Event event) {
  return kOperationCount * kTallyNames.size() + static_cast<size_t>(event);
}
inline constexpr size_t kCounterCount = kOperationCount * kTallyNames.size() + kEventNames.size();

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
  for (const OperationId operation : kOperationIds) {
    for (size_t i = 0; i < kTallyNames.size(); i++) {
      names[counter_index(operation, static_cast<Tally>(i))] =
          dotted_name(info_of(operation).name, kTallyNames[i]);
    }
  }
  for (size_t i = 0; i < kEventNames.size(); i++) {
    names[counter_index(static_cast<Event>(i))] = dotted_name(kEventNames[i]);
  }
  return names;
}();

// Each CPU adds to a row of its own, so neither threads nor forked workers share a cache line.
inline constexpr size_t kCounterRows = 128;
struct alignas(64) CounterRow : std::array<uint64_t, kCounterCount> {};
using CounterTable = std::array<CounterRow, kCounterRows>;

inline size_t current_row() { return static_cast<size_t>(sched_getcpu()) % kCounterRows; }

}  // namespace limbslice
