// Clears what a computation leaves behind.
#pragma once

#include <cstddef>

namespace limbslice {

// Zeroes memory, and is never optimised away.
void wipe(void* memory, size_t size);

// No kernel goes deeper; a test measures each one.
inline constexpr size_t kKernelStackUse = 8 * 1024;
// The same for a few functions of scalar/modulus.h, without a division.
inline constexpr size_t kScalarStackUse = 1024;

// Calls work(context), then zeroes the `stack_use` bytes of stack that it may have used, and the
// registers that a call may change.
void call_and_wipe(size_t stack_use, void (*work)(const void*), const void* context);

template <class Work>
void call_and_wipe(size_t stack_use, const Work& work) {
  call_and_wipe(
      stack_use, [](const void* context) { (*static_cast<const Work*>(context))(); }, &work);
}

}  // namespace limbslice
