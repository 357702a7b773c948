#include "test/bench/known_answer_work.h"

#include <gtest/gtest.h>

#include "kernels/runtime/runtime.h"

namespace limbslice::bench {
namespace {

TEST(KnownAnswerWork, PassesOnlyWhatAKernelHasJustRun) {
  Runtime runtime;
  std::vector<ScratchBlock> scratch(runtime.largest_scratch_blocks());
  for (const OperationId operation : kOperationIds) {
    if (runtime.plan(operation).single == nullptr) continue;
    SCOPED_TRACE(name_of(operation));
    KnownAnswerWork work(operation, 8, 4, [&](void* requests, size_t count) {
      runtime.run_array(operation, requests, count, scratch);
    });
    EXPECT_FALSE(work.check());
    work.run();
    EXPECT_TRUE(work.check());
    EXPECT_FALSE(work.check());
  }
}

}  // namespace
}  // namespace limbslice::bench
