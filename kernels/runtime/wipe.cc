#include "kernels/runtime/wipe.h"

#include <cstring>

#include "kernels/compiler.h"
#include "kernels/runtime/cpu.h"

namespace limbslice {
namespace {

// The calling convention lets a function change these registers, so they need no clobber list
// as long as this one is never analysed together with its callers.
#ifdef __clang__
#define LIMBSLICE_OPAQUE __attribute__((noinline))
#else
#define LIMBSLICE_OPAQUE __attribute__((noipa))
#endif

// It calls nothing: Clang would align the stack by pushing a register, and then restore it.
LIMBSLICE_OPAQUE void wipe_registers([[maybe_unused]] uint32_t features) {
#if defined(__x86_64__)
  if ((features & kCpuAvx512) != 0) {
    __asm__ volatile(
        ".irp n,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n\t"
        "vpxord %xmm\\n, %xmm\\n, %xmm\\n\n\t.endr\n\t"
        ".irp n,0,1,2,3,4,5,6,7\n\tkxorw %k\\n, %k\\n, %k\\n\n\t.endr");
  }
  if ((features & kCpuAvx) != 0) {
    __asm__ volatile("vzeroall");
  } else {
    __asm__ volatile(
        ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n\tpxor %xmm\\n, %xmm\\n\n\t.endr");
  }
  __asm__ volatile(".irp r,eax,ecx,edx,esi,edi,r8d,r9d,r10d,r11d\n\txor %\\r, %\\r\n\t.endr");
#elif defined(__aarch64__)
  // The low halves of v8 to v15 belong to the caller. Copying one to itself clears the rest.
  __asm__ volatile(
      ".irp n,8,9,10,11,12,13,14,15\n\tfmov d\\n, d\\n\n\t.endr\n\t"
      ".irp n,0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n\t"
      "movi v\\n\\().16b, #0\n\t.endr\n\t"
      ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17\n\tmov x\\n, #0\n\t.endr");
#endif
}

// wipe_stack cannot reach the padding in its own frame, so the work starts below that.
constexpr size_t kGap = 128;

LIMBSLICE_OPAQUE void call_below_gap(void (*work)(const void*), const void* context) {
  char gap[kGap];
  const uint32_t features = cpu_features();
  work(context);
  wipe_registers(features);  // here, since any later call might push one
  __asm__ volatile("" : "=m"(gap));
}

LIMBSLICE_OPAQUE void wipe_stack(size_t bytes) { wipe(__builtin_alloca(bytes), bytes); }

}  // namespace

void wipe(void* memory, size_t size) {
  std::memset(memory, 0, size);
  __asm__ volatile("" : : "r"(memory) : "memory");
}

void call_and_wipe(size_t stack_use, void (*work)(const void*), const void* context) {
  call_below_gap(work, context);
  wipe_stack(stack_use + 2 * kGap);
  __asm__ volatile("");  // a tail call would move the wipe up
}

}  // namespace limbslice
