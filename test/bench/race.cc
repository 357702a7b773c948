#include "test/bench/race.h"

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "test/bench/cpu.h"

namespace limbslice::bench {
namespace {

constexpr size_t kFewestRounds = 3;

double quantile(std::vector<double> values, double fraction) {
  if (values.empty()) return 0;
  std::ranges::sort(values);
  return values[static_cast<size_t>(fraction * static_cast<double>(values.size()))];
}

}  // namespace

void check(OperationId operation, Contender& contender) {
  if (!contender.work->check()) {
    throw std::runtime_error(contender.name + " gave a wrong result for " + name_of(operation));
  }
}

void race(const std::string& table, OperationId operation, Field& field, double seconds) {
  // The first round pays for self-tests, tables and cold caches.
  for (Contender& contender : field) {
    contender.work->run();
    check(operation, contender);
    contender.work->latencies.clear();
  }

  std::vector<double> clock;
  const double end = thread_microseconds() + 1e6 * seconds;
  while (clock.size() < kFewestRounds || thread_microseconds() < end) {
    for (Contender& contender : field) {
      const double start = thread_microseconds();
      contender.work->run();
      const auto count = static_cast<double>(contender.work->size());
      contender.rounds.push_back((thread_microseconds() - start) / count);
      check(operation, contender);
    }
    clock.push_back(cycles_per_microsecond());
  }

  for (const Contender& contender : field) {
    // Neighbours only ever add time, and the very best round may have missed a pool refill.
    const double microseconds = quantile(contender.rounds, 0.25);
    std::printf(R"({"table": "%s", "operation": "%s", "name": "%s", "microseconds": %.3f, )"
                R"("cycles": %.0f, "p50": %.2f, "p99": %.2f})"
                "\n",
                table.c_str(), name_of(operation), contender.name.c_str(), microseconds,
                microseconds * quantile(clock, 0.75), quantile(contender.work->latencies, 0.5),
                quantile(contender.work->latencies, 0.99));
  }
}

}  // namespace limbslice::bench
