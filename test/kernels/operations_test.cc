// Every kernel against stock OpenSSL.
#include "test/kernels/cases.h"
#include "test/kernels/every_instruction_set.h"
#include "test/kernels/runner.h"

namespace limbslice::test {
namespace {

const Cases& cases_for(OperationId operation) {
  static const std::vector<Cases> kAll = [] {
    std::vector<Cases> all;
    for_each_operation([&](auto tag) { all.push_back(cases_of(tag)); });
    return all;
  }();
  return kAll[index_of(operation)];
}

LIMBSLICE_FOR_EVERY_INSTRUCTION_SET(Operations);

TEST_P(Operations, MatchStockOnRandomAndSpecialInputs) {
  for (const Kernel& kernel : kernels()) {
    SCOPED_TRACE(describe(kernel));
    Runner runner(kernel);
    ASSERT_GT(cases_for(kernel.operation).good.size(), 16U);
    runner.expect_answers(cases_for(kernel.operation).good);
    runner.expect_answers(cases_for(kernel.operation).bad);
  }
}

TEST_P(Operations, ABadLaneHarmsNoOtherAtAnyCountAndPosition) {
  for (const Kernel& kernel : kernels()) {
    SCOPED_TRACE(describe(kernel));
    const Cases& cases = cases_for(kernel.operation);
    Runner runner(kernel);
    std::mt19937_64 random(9);
    const size_t most = info_of(kernel.operation).is_slow() ? 2 : 9;
    for (size_t count = 1; count <= most; count++) {
      for (size_t bad = cases.bad.empty() ? count : 0; bad <= count && !HasFailure(); bad++) {
        std::vector<Bytes> answers;
        for (size_t i = 0; i < count; i++) {
          const auto& pool = i == bad ? cases.bad : cases.good;
          answers.push_back(pool[random() % pool.size()]);
        }
        runner.expect_answers(answers);
      }
    }
  }
}

}  // namespace
}  // namespace limbslice::test
