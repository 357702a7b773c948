// Clears what a computation leaves behind.
#pragma once

#include <cstddef>

namespace limbslice {

// No kernel goes deeper; a test measures each one.
inline constexpr size_t kKernelStackUse = 9 * 1024;

void wipe(void* memory, size_t size);

// Zeroes `bytes` of stack below the caller's frame, and the registers that a call may change.
void wipe_stack_and_registers(size_t bytes);

}  // namespace limbslice
