// The way from an operation to the kernels.
#pragma once

#include "kernels/operations.h"
#include "provider/core/provider.h"

namespace limbslice {

enum class Pause : bool { never, allowed };

// False, with an error raised, if there was no memory to run in.
bool submit(Provider& provider, OperationId operation, void* request, Pause pause);
bool run_now(Provider& provider, OperationId operation, void* requests, size_t count);

// Counts a request and serves it: at once, or inside an ASYNC job by queueing it and pausing.
// Returns its status, which check_status turns into an error. The caller wipes `request`.
//
// During a pause the host may free the operation's context and keys, or drop the job for good.
// So copy beforehand what is needed afterwards, and hold no lock or heap memory across the call.
template <Operation Op>
limbslice_status submit(Provider& provider, typename Op::Request& request,
                        Pause pause = Pause::allowed) {
  return submit(provider, kIdOf<Op>, &request, pause) ? request.status : LIMBSLICE_INTERNAL_ERROR;
}

// Never pauses and counts no request: for side work, such as the public half of an imported key.
template <Operation Op>
limbslice_status run_now(Provider& provider, typename Op::Request& request) {
  return run_now(provider, kIdOf<Op>, &request, 1) ? request.status : LIMBSLICE_INTERNAL_ERROR;
}

}  // namespace limbslice
