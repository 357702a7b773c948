// Runs a kernel on its operation's known answers.
#pragma once

#include "kernels/kernel.h"

namespace limbslice {

// The kernel's own scratch, and room for the test's requests: an ASYNC job's stack is too small.
size_t self_test_blocks(const Kernel& kernel);

// This CPU must support the kernel, and `scratch` must have self_test_blocks.
bool passes_self_test(const Kernel& kernel, Scratch scratch);

}  // namespace limbslice
