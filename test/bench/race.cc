#include "test/bench/race.h"

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "test/bench/cpu.h"
#include "tool/support/timer.h"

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
  std::vector<tool::TimedTask> tasks;
  for (Contender& contender : field) {
    const auto run = [&contender](size_t repeats) {
      for (size_t i = 0; i < repeats; i++) contender.work->run();
      return repeats * contender.work->size();
    };
    const auto after_round = [&] {
      check(operation, contender);
      if (&contender == &field.back()) clock.push_back(cycles_per_microsecond());
    };
    tasks.push_back({run, after_round});
  }
  const std::vector<tool::Rounds> rounds = tool::time_in_turns(tasks, {kFewestRounds, seconds});

  for (size_t i = 0; i < field.size(); i++) {
    const Contender& contender = field[i];
    // Neighbours only ever add time, and the very best round may have missed a pool refill.
    const double microseconds = quantile(rounds[i], 0.25);
    std::printf(R"({"table": "%s", "operation": "%s", "name": "%s", "microseconds": %.3f, )"
                R"("cycles": %.0f, "p50": %.2f, "p99": %.2f})"
                "\n",
                table.c_str(), name_of(operation), contender.name.c_str(), microseconds,
                microseconds * quantile(clock, 0.75), quantile(contender.work->latencies, 0.5),
                quantile(contender.work->latencies, 0.99));
  }
}

}  // namespace limbslice::bench
