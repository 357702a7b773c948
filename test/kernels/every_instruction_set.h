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

#define LIMBSLICE_FOR_EVERY_INSTRUCTION_SET(Suite) \
  using Suite = EveryInstructionSet;               \
  INSTANTIATE_TEST_SUITE_P(Kernels, Suite, testing::ValuesIn(tested_instruction_sets()), case_name)

}  // namespace limbslice::test
