// What every function of the batch library does around its own work.
#pragma once

#pragma GCC visibility push(default)
#include "limbslice/batch.h"
#pragma GCC visibility pop

#include <cstdlib>
#include <cstring>
#include <span>

#include "kernels/runtime/runtime.h"
#include "provider/base/wiping.h"

namespace limbslice {

inline constinit Runtime runtime;

// Gives `serve` the requests and scratch for `Op`, which is too large for a caller's stack.
// Afterwards zeroes the `outputs` of each request that failed.
template <Operation Op, class R, class Serve>
size_t call(R* array, size_t count, Range outputs, Serve serve, size_t extra_blocks = 0) {
  if (array == nullptr || count == 0) return count;
  const std::span requests(array, count);
  const size_t blocks = runtime.scratch_blocks(kIdOf<Op>) + extra_blocks;
  if (void* memory = std::aligned_alloc(alignof(ScratchBlock), blocks * sizeof(ScratchBlock))) {
    const Scratch scratch(static_cast<ScratchBlock*>(memory), blocks);
    call_and_wipe(kEntryPointStackUse, [&] { serve(requests, scratch); });
    std::free(memory);
  } else {
    for (R& request : requests) request.status = LIMBSLICE_INTERNAL_ERROR;
  }
  size_t failures = 0;
  for (R& request : requests) {
    if (request.status == LIMBSLICE_OK) continue;
    explicit_bzero(reinterpret_cast<std::byte*>(&request) + outputs.offset, outputs.size);
    ++failures;
  }
  return failures;
}

// For operations whose public request is the kernel's own.
template <Operation Op>
size_t call_kernel(typename Op::Request* array, size_t count) {
  return call<Op>(array, count, Op::kInfo.outputs,
                  [](auto requests, Scratch scratch) { runtime.run_array<Op>(requests, scratch); });
}

}  // namespace limbslice
