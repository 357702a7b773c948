// Runs a kernel on public requests with known answers, to test it and to time it.
#pragma once

#include "kernels/backend.h"

namespace limbslice {

// A finished request. They repeat as the index grows.
const void* known_answer(Operation operation, size_t index);

bool passes_self_test(const Kernel& kernel, Scratch& scratch);

// Nanoseconds for one vector of requests; at least 1.
uint32_t time_one_vector(const Kernel& kernel, Scratch& scratch);

// Zeroes the outputs of a request that no kernel can serve.
void fail_request(Operation operation, void* request);

}  // namespace limbslice
