#include "kernels/runtime/invoke.h"

#ifdef __x86_64__
#include <emmintrin.h>
#endif

#include "kernels/runtime/wipe.h"

namespace limbslice {

void invoke(const Kernel& kernel, std::span<void* const> requests, Scratch scratch) {
  call_and_wipe(kKernelStackUse, [&] {
#ifdef __x86_64__
    // A host may round differently or trap on inexact results. And on some Intel cores the time
    // of a vector multiplication depends on its operands unless every exception flag is already
    // set. Intel asks for this value, and for the fences, which keep the kernel between the writes.
    // The kernel is in another unit, so the compiler cannot move its arithmetic across them either.
    constexpr unsigned kNearestMaskedAndFlagged = 0x1fbf;
    const unsigned callers_mode = _mm_getcsr();
    _mm_setcsr(kNearestMaskedAndFlagged);
    _mm_lfence();
    kernel.run(requests, scratch);
    _mm_lfence();
    _mm_setcsr(callers_mode);
#else
    kernel.run(requests, scratch);
#endif
  });
  wipe(scratch.data(), kernel.scratch_blocks * sizeof(ScratchBlock));
}

}  // namespace limbslice
