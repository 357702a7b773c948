// The workload of each operation.
#pragma once

#include "kernels/operations.h"
#include "tool/workloads/workload.h"

namespace limbslice::workloads {

Workload workload_of(OperationId operation);

}  // namespace limbslice::workloads
