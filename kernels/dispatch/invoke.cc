#include "kernels/dispatch/invoke.h"

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "kernels/dispatch/wipe.h"

namespace limbslice {

void invoke(const Kernel& kernel, void* requests, size_t count, Scratch& scratch) {
  call_and_wipe(kKernelStackUse, [&] {
#ifdef __x86_64__
    // A host may round differently or trap on inexact results. The kernel is in another unit, so
    // the compiler cannot move its arithmetic across these two writes.
    constexpr unsigned kNearestAndMasked = 0x1f80;
    const unsigned callers_mode = _mm_getcsr();
    _mm_setcsr(kNearestAndMasked);
    kernel.run(requests, count, scratch);
    _mm_setcsr(callers_mode);
#else
    kernel.run(requests, count, scratch);
#endif
  });
  wipe(scratch.bytes, kernel.scratch_size);
}

}  // namespace limbslice
