#include "kernels/runtime/catalogue.h"

namespace limbslice {

extern const KernelList kPortableKernels, kMulxKernels, kAvxKernels, kAvx2Kernels, kAvx2FmaKernels,
    kAvx2SingleKernels, kAvx512IfmaKernels;

Catalogue built_in_kernels() {
  static constexpr const KernelList* kUnits[] = {
      &kPortableKernels,
#ifdef __x86_64__
      &kMulxKernels,     &kAvxKernels,        &kAvx2Kernels,
      &kAvx2FmaKernels,  &kAvx2SingleKernels, &kAvx512IfmaKernels,
#endif
  };
  return kUnits;
}

KernelsFor::KernelsFor(OperationId operation, Catalogue catalogue) {
  for (const KernelList* unit : catalogue) {
    for (const Kernel& kernel : *unit) {
      if (kernel.operation == operation && count_ < kCapacity) kernels_[count_++] = &kernel;
    }
  }
}

}  // namespace limbslice
