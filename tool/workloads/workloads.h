// The workload of each operation.
#pragma once

#include "kernels/operations.h"
#include "tool/workloads/workload.h"

namespace limbslice::workloads {

Workload workload_of(OperationId operation);

// Whether stock OpenSSL has something to compare with. Before 3.5 it has no ML-KEM.
bool has_baseline(const Workload& workload, ossl_lib_ctx_st* oracle);

}  // namespace limbslice::workloads
