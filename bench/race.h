// Times several ways of doing one operation, in short interleaved rounds, and checks each result.
#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "bench/work.h"

namespace limbslice::bench {

struct Contender {
  std::string name;
  std::vector<Sample> samples;
  bool own_randomness = false;  // see is_right
  std::unique_ptr<Work> work = nullptr;
  std::vector<double> latencies = {};  // in microseconds, if the work records them
  std::vector<double> rounds = {};     // CPU microseconds for each request
};

// A list, since a contender's work points into it.
using Field = std::list<Contender>;

// Collects the results of a run, and throws if one is wrong.
void check(OperationId operation, Contender& contender);

// Runs rounds for about `seconds`, then prints a JSON line for each contender, under `table`.
void race(const std::string& table, OperationId operation, Field& field, double seconds);

}  // namespace limbslice::bench
