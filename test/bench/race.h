// Times several ways of doing one operation, in short interleaved rounds, and checks each result.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "test/bench/work.h"

namespace limbslice::bench {

struct Contender {
  std::string name;
  std::unique_ptr<Work> work;
};

using Field = std::vector<Contender>;

// Throws if a result of the last run is wrong.
void check(OperationId operation, Contender& contender);

// Runs rounds for about `seconds`, then prints a JSON line for each contender, under `table`.
void race(const std::string& table, OperationId operation, Field& field, double seconds);

}  // namespace limbslice::bench
