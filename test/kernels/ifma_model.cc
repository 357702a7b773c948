#include "test/kernels/ifma_model.h"

#include "kernels/backends/ifma_kernels.h"
#include "test/kernels/tested_kernels.h"

namespace limbslice::test {

Catalogue ifma_model_kernels() {
  static constexpr KernelList kUnit = IfmaKernels<IfmaModel, kIfmaModel>::kAll;
  static constexpr const KernelList* kUnits[] = {&kUnit};
  return kUnits;
}

}  // namespace limbslice::test
