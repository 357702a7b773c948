// Something to time.
#pragma once

#include <cstddef>
#include <vector>

#include "kernels/operations.h"

namespace limbslice::bench {

class Work {
 public:
  virtual ~Work() = default;

  // The number of requests in a run.
  [[nodiscard]] virtual size_t size() const = 0;
  // The part that is timed.
  virtual void run() = 0;
  // Says whether each result of the run is right, and clears them for the next.
  [[nodiscard]] virtual bool check() = 0;

  std::vector<double> latencies;  // in microseconds, if the work records them
};

inline const char* name_of(OperationId operation) { return info_of(operation).name; }

}  // namespace limbslice::bench
