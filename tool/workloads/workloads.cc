#include "tool/workloads/workloads.h"

// The list of families. Each has an overload of `workload` for each of its operations.
#include "tool/workloads/curve25519.h"
#include "tool/workloads/sm2.h"
#include "tool/workloads/sm2_encryption.h"

namespace limbslice::workloads {

Workload workload_of(OperationId operation) {
  Workload found = {};
  with_operation(operation, [&](auto tag) { found = workload(tag); });
  return found;
}

}  // namespace limbslice::workloads
