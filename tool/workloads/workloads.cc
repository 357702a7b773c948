#include "tool/workloads/workloads.h"

#include <openssl/err.h>

// The list of families. Each has an overload of `workload` for each of its operations.
#include "tool/workloads/curve25519.h"
#include "tool/workloads/mlkem.h"
#include "tool/workloads/nist.h"
#include "tool/workloads/rsa.h"
#include "tool/workloads/sm2.h"
#include "tool/workloads/sm2_encryption.h"

namespace limbslice::workloads {

Workload workload_of(OperationId operation) {
  Workload found = {};
  with_operation(operation, [&](auto tag) { found = workload(tag); });
  return found;
}

bool has_baseline(const Workload& workload, ossl_lib_ctx_st* oracle) {
  // Stock has every signature, and ECDSA's name is not that of a key type.
  if (workload.new_stand_in || workload.method == Method::signature) return true;
  ERR_set_mark();
  const bool found = new_context(oracle, workload.algorithm) != nullptr;
  ERR_pop_to_mark();
  return found;
}

}  // namespace limbslice::workloads
