// The way from an entry point to the kernels.
#pragma once

#include <concepts>
#include <span>

#include "kernels/operations.h"
#include "provider/requests/provider.h"

namespace limbslice {

enum class Pause : bool { never, allowed };

// Counts a request and serves it: at once, or inside an ASYNC job by queueing it and pausing.
// Returns its status, which check_status turns into an error.
//
// `work` starts with the request, and goes on with any other secret that the caller needs
// afterwards. For the length of a pause all of it moves off the job's stack, to a place that is
// wiped even if the job never resumes. Otherwise the caller wipes it.
//
// During a pause the host may free the operation's context and keys. So copy beforehand what is
// needed afterwards, and hold no lock across the call.
limbslice_status submit(Provider& provider, OperationId operation, std::span<std::byte> work,
                        Pause pause = Pause::allowed);

template <Operation Op, std::derived_from<typename Op::Request> Work>
limbslice_status submit(Provider& provider, Work& work, Pause pause = Pause::allowed) {
  return submit(provider, kIdOf<Op>, std::as_writable_bytes(std::span(&work, 1)), pause);
}

// Never pauses and counts no request: for side work, such as the public half of an imported key.
limbslice_status run_now(Provider& provider, OperationId operation, void* request);

template <Operation Op>
limbslice_status run_now(Provider& provider, typename Op::Request& request) {
  return run_now(provider, kIdOf<Op>, &request);
}

}  // namespace limbslice
