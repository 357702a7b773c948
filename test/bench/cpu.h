// The core's clock and its multipliers, measured because virtual machines have no cycle counters.
#pragma once

#include <string>
#include <vector>

namespace limbslice::bench {

double thread_microseconds();

// From a chain of dependent additions, one to a cycle. Takes about 0.1 ms.
double cycles_per_microsecond();

struct IssueRate {
  std::string instruction;
  double per_cycle;
};

// For each kind of multiply instruction that this CPU has: mul, vpmuludq-128, vpmuludq-256, fma.
std::vector<IssueRate> multiplier_issue_rates();

}  // namespace limbslice::bench
