// On aarch64, call_and_wipe must clear every vector register but the low halves of v8 to v15,
// which it must keep.
#include <cstdint>
#include <cstdio>

#include "kernels/runtime/wipe.h"

#ifdef __aarch64__
#define CALLER_SAVED "0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31"
#define CALLEE_SAVED "8,9,10,11,12,13,14,15"

namespace {

void fill_registers(const void* /*context*/) {
  __asm__ volatile(".irp n," CALLER_SAVED "\n\tmovi v\\n\\().16b, #0xff\n\t.endr");
  __asm__ volatile(".irp n," CALLEE_SAVED "\n\tmov v\\n\\().d[1], v0.d[0]\n\t.endr");
}

}  // namespace

int main() {
  static uint64_t seen[32][2];
  __asm__ volatile(".irp n," CALLEE_SAVED "\n\tmovi v\\n\\().8b, #1\n\t.endr");
  limbslice::call_and_wipe(limbslice::kScalarStackUse, fill_registers, nullptr);
  __asm__ volatile(".irp n," CALLER_SAVED "," CALLEE_SAVED "\n\tstr q\\n, [%0, #16 * \\n]\n\t.endr"
                   :
                   : "r"(seen)
                   : "memory");
  int status = 0;
  for (int n = 0; n < 32; n++) {
    if (seen[n][0] == (n / 8 == 1 ? 0x0101010101010101 : 0) && seen[n][1] == 0) continue;
    std::printf("v%d is wrong after the wipe\n", n);
    status = 1;
  }
  return status;
}
#endif
