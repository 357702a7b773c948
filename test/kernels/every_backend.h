// A fixture that runs a test once for each back end, and skips visibly where the CPU lacks it.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "test/kernels/tested_backends.h"

namespace limbslice::test {

class EveryBackend : public testing::TestWithParam<const Backend*> {
 protected:
  void SetUp() override {
    if (!is_supported(*GetParam())) GTEST_SKIP() << "this CPU lacks " << GetParam()->name;
  }

  static std::string describe(const Kernel& kernel) {
    return std::string(kOperationNames[static_cast<size_t>(kernel.operation)]) + " on " +
           std::to_string(kernel.lanes) + " lanes";
  }

  Scratch scratch_;
};

inline std::string backend_name(const testing::TestParamInfo<const Backend*>& info) {
  std::string name = info.param->name;
  std::ranges::replace(name, '-', '_');
  return name;
}

#define LIMBSLICE_FOR_EVERY_BACKEND(Suite) \
  using Suite = EveryBackend;              \
  INSTANTIATE_TEST_SUITE_P(Kernels, Suite, testing::ValuesIn(tested_backends()), backend_name)

}  // namespace limbslice::test
