// Times the built-in choice of kernels against each value of the `kernel` setting.
#pragma once

#include <vector>

#include "kernels/runtime/runtime.h"

namespace limbslice::tool {

inline constexpr size_t kTimedBatch = 16;

// Microseconds for one request.
struct KernelTime {
  const InstructionSet* setting;  // null for the built-in choice
  double alone = 0, batched = 0;
};

// The built-in choice comes first, and then each supported kernel that has the operation.
std::vector<KernelTime> time_kernels(OperationId operation, Scratch scratch);

}  // namespace limbslice::tool
