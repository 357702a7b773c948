// The kernels that the tests cover, and a way to run exactly one of them.
#pragma once

#include <string>
#include <vector>

#include "kernels/runtime/runtime.h"

namespace limbslice::test {

// The source of avx512 and avx512-ifma, over plain C++ in place of the instructions. It runs on any
// CPU.
inline constexpr InstructionSet kIfmaModel = {"avx512-ifma-model", 0};
Catalogue ifma_model_kernels();

inline std::vector<Kernel> kernels_of(const InstructionSet& set,
                                      Catalogue catalogue = built_in_kernels()) {
  std::vector<Kernel> found;
  for (const KernelList* unit : catalogue) {
    for (const Kernel& kernel : *unit) {
      if (kernel.instruction_set == &set) found.push_back(kernel);
    }
  }
  return found;
}

inline std::vector<const InstructionSet*> tested_instruction_sets() {
  std::vector<const InstructionSet*> all(std::begin(kInstructionSets), std::end(kInstructionSets));
  all.push_back(&kIfmaModel);
  return all;
}

inline std::vector<Kernel> tested_kernels(const InstructionSet& set) {
  return kernels_of(set, &set == &kIfmaModel ? ifma_model_kernels() : built_in_kernels());
}

inline std::string describe(const Kernel& kernel) {
  return std::string(kernel.instruction_set->name) + " " + info_of(kernel.operation).name + " x" +
         std::to_string(kernel.lanes);
}

// A runtime that knows one kernel, so that a test knows exactly which code ran.
class OnlyKernel {
 public:
  explicit OnlyKernel(const Kernel& kernel) : kernel_(kernel) {}
  OnlyKernel(const OnlyKernel&) = delete;
  OnlyKernel& operator=(const OnlyKernel&) = delete;

  RunReport run(void* requests, size_t count) {
    return runtime_.run_array(kernel_.operation, requests, count, scratch_);
  }

  Scratch scratch() { return scratch_; }

 private:
  Kernel kernel_;
  KernelList unit_{&kernel_, 1};
  const KernelList* catalogue_[1] = {&unit_};
  Runtime runtime_{kernel_.instruction_set, catalogue_};
  std::vector<ScratchBlock> scratch_{runtime_.scratch_blocks(kernel_.operation)};
};

}  // namespace limbslice::test
