// The timer of `limbslice bench`, `limbslice kernels` and the benchmark.
#pragma once

#include <ctime>
#include <functional>
#include <vector>

namespace limbslice::tool {

inline double seconds_on(clockid_t clock) {
  timespec time;
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

inline double thread_microseconds() { return 1e6 * seconds_on(CLOCK_THREAD_CPUTIME_ID); }

struct TimedTask {
  // Does the work `repeats` times, and returns the number of requests that made.
  std::function<size_t(size_t repeats)> run;
  std::function<void()> after_round = [] {};  // not timed
};

struct TimerLimits {
  size_t fewest_rounds = 1;
  double seconds = 0;                      // rounds go on for this long, by the wall clock
  double shortest_round_microseconds = 0;  // `repeats` doubles until a round lasts this long
};

// CPU microseconds for one request, in each round.
using Rounds = std::vector<double>;

// The tasks take turns in short rounds, so that a change of load or clock meets them all alike.
inline std::vector<Rounds> time_in_turns(const std::vector<TimedTask>& tasks,
                                         const TimerLimits& limits) {
  std::vector<Rounds> rounds(tasks.size());
  std::vector<size_t> repeats(tasks.size(), 1);
  const double end = seconds_on(CLOCK_MONOTONIC) + limits.seconds;
  for (size_t round = 0; round < limits.fewest_rounds || seconds_on(CLOCK_MONOTONIC) < end;
       round++) {
    for (size_t i = 0; i < tasks.size(); i++) {
      while (rounds[i].size() == round) {
        const double start = thread_microseconds();
        const size_t requests = tasks[i].run(repeats[i]);
        const double elapsed = thread_microseconds() - start;
        tasks[i].after_round();
        if (round == 0 && elapsed < limits.shortest_round_microseconds) {
          repeats[i] *= 2;
        } else {
          rounds[i].push_back(elapsed / static_cast<double>(requests));
        }
      }
    }
  }
  return rounds;
}

}  // namespace limbslice::tool
