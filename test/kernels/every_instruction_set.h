// A fixture that runs a test once for each instruction set, and skips where the CPU lacks it.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "test/kernels/tested_kernels.h"

namespace limbslice::test {

class EveryInstructionSet : public testing::TestWithParam<const InstructionSet*> {
 protected:
  void SetUp() override {
    if (!is_supported(*GetParam())) GTEST_SKIP() << "this CPU lacks " << GetParam()->name;
    ASSERT_FALSE(kernels().empty());
  }

  static std::vector<Kernel> kernels() { return tested_kernels(*GetParam()); }
};

inline std::string case_name(const testing::TestParamInfo<const InstructionSet*>& info) {
  std::string name = info.param->name;
  std::ranges::replace(name, '-', '_');
  return name;
}

inline std::vector<const InstructionSet*> instruction_sets_with(OperationId operation) {
  std::vector<const InstructionSet*> sets = tested_instruction_sets();
  std::erase_if(sets, [&](const InstructionSet* set) {
    return std::ranges::count(tested_kernels(*set), operation, &Kernel::operation) == 0;
  });
  return sets;
}

#define LIMBSLICE_FOR_INSTRUCTION_SETS(Suite, sets) \
  using Suite = EveryInstructionSet;                \
  INSTANTIATE_TEST_SUITE_P(Kernels, Suite, testing::ValuesIn(sets), case_name)
#define LIMBSLICE_FOR_EVERY_INSTRUCTION_SET(Suite) \
  LIMBSLICE_FOR_INSTRUCTION_SETS(Suite, tested_instruction_sets())

}  // namespace limbslice::test
