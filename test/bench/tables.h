// The measurements. All but the last print JSON lines, which report.py turns into tables.
#pragma once

#include <span>
#include <string>

#include "test/bench/work.h"

namespace limbslice::bench {

struct Options {
  OperationId operation;
  double seconds;                         // for each race
  std::span<const std::string> operands;  // peers' modules, kernel names or numbers of jobs
};

// The batch API against the peers' direct calls.
void compare_direct_calls(const Options& options);
// The provider against stock OpenSSL and against the peers that have EVP.
void compare_evp_calls(const Options& options);
// Bursts of requests in ASYNC jobs.
void sweep_concurrency(const Options& options);
// Each kernel that this CPU supports, for lone requests and for full runs.
void time_kernels(const Options& options);
// Calls limbslice_counted_run once for each named kernel, for callgrind to count.
void run_kernels_once(const Options& options);

// Adding, multiplying and squaring modulo three primes, for `seconds` each, as a Markdown table.
// A vector sum leaves its carries to a later product. Needs AVX2, BMI2 and ADX.
void time_fields(double seconds);

}  // namespace limbslice::bench
