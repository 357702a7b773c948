// Runs every operation as a process would, on whatever CPU this is, and names the kernels that
// took part. It needs no OpenSSL, so it also runs cross-compiled under an emulator.
#include <cstdio>

#include "kernels/runtime/self_test.h"
#include "test/kernels/samples.h"
#include "test/kernels/tested_kernels.h"

int main() {
  using namespace limbslice;
  Runtime runtime;
  std::vector<ScratchBlock> scratch(runtime.largest_scratch_blocks());
  bool passed = true;
  for (const OperationId operation : kOperationIds) {
    if (runtime.plan(operation).single == nullptr) continue;  // RSA, without AVX2 and FMA
    auto requests =
        test::Requests::unanswered(operation, info_of(operation).is_slow() ? 2 : kMaxLanes + 1);
    passed &= runtime.run(operation, requests.pointers(), scratch).self_test_failures == 0;
    passed &= requests.bytes == test::Requests::answered(operation, requests.count).bytes;
  }
  for (const InstructionSet* set : kInstructionSets) {
    if (!is_supported(*set)) continue;
    for (const Kernel& kernel : test::kernels_of(*set)) passed &= passes_self_test(kernel, scratch);
    std::printf("%s ", set->name);
  }
  std::puts(passed ? "passed" : "FAILED");
  const Plan plan = runtime.plan(kIdOf<X25519Derive>);
  std::printf("x25519-derive: %s alone, %s batched\n", plan.single->instruction_set->name,
              plan.kernel_for(kMaxRun)->instruction_set->name);
  return passed ? 0 : 1;
}
