// One EVP call for each operation, ready to be repeated and timed.
#pragma once

#include <openssl/types.h>

#include <functional>
#include <vector>

#include "kernels/operations.h"

namespace limbslice::tool {

// Returns whether the call succeeded. It never throws, since it may run on a job's stack.
using Workload = std::function<bool()>;

// Whether stock OpenSSL lacks the operation, so that its curve arithmetic has to stand in.
bool lacks_stock_equivalent(OperationId operation);
Workload make_workload(OSSL_LIB_CTX* library, OperationId operation);
Workload make_stock_workload(OSSL_LIB_CTX* library, OperationId operation);

bool repeat(const Workload& workload, int repeats);
// Repeats each workload in an ASYNC job of its own, taking turns as an event loop does.
bool repeat_in_jobs(const std::vector<Workload>& workloads, int repeats);

}  // namespace limbslice::tool
