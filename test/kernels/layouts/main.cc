// Runs the layouts that `portable` lacks on their known answers. The units that ship are never
// sanitized, so this is how the sanitizers see that source.
#include <cstdio>

#include "kernels/runtime/self_test.h"
#include "test/kernels/layouts/avx2.h"
#include "test/kernels/tested_kernels.h"

int main() {
  using namespace limbslice;
  std::vector<Kernel> kernels = test::tested_kernels(test::kIfmaModel);
  if (is_supported(kAvx2Single)) {
    for (const Kernel& kernel : test::kAvx2WithoutAssembly) kernels.push_back(kernel);
  } else {
    std::puts("SKIPPED: this CPU lacks avx2-single");
  }
  int status = 0;
  for (const Kernel& kernel : kernels) {
    std::vector<ScratchBlock> scratch(self_test_blocks(kernel));
    const bool passed = passes_self_test(kernel, scratch);
    std::printf("%s: %s\n", test::describe(kernel).c_str(), passed ? "passed" : "FAILED");
    if (!passed) status = 1;
  }
  return status;
}
