#include "kernels/runtime/catalogue.h"

namespace limbslice {

// kernels/CMakeLists.txt writes units.inc, with UNIT(name) for each file in a units/ folder.
#define UNIT(name) extern const KernelList name;
#include "units.inc"
#undef UNIT

Catalogue built_in_kernels() {
#define UNIT(name) &(name),
  static constexpr const KernelList* kUnits[] = {
#include "units.inc"  // NOLINT(readability-duplicate-include)
  };
#undef UNIT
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
