// The workloads of ML-KEM-768. Their oracle is the portable kernel, since OpenSSL 3.0 has none.
#pragma once

#include "kernels/mlkem/mlkem768.h"
#include "tool/workloads/workload.h"

namespace limbslice::workloads {

Workload workload(MlKem768Keygen);
// Imports the public key each time, as a server must.
Workload workload(MlKem768Encaps);
Workload workload(MlKem768Decaps);

}  // namespace limbslice::workloads
