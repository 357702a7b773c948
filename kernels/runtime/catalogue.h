// Where to find the kernels.
#pragma once

#include <array>

#include "kernels/kernel.h"

namespace limbslice {

using Catalogue = std::span<const KernelList* const>;

// Every kernel of this build, whether or not this CPU can run it.
Catalogue built_in_kernels();

// The kernels of one operation, in the catalogue's order.
class KernelsFor {
 public:
  static constexpr size_t kCapacity = 16;  // a test checks that the built-in kernels fit

  explicit KernelsFor(OperationId operation, Catalogue catalogue = built_in_kernels());

  [[nodiscard]] const Kernel* const* begin() const { return kernels_.data(); }
  [[nodiscard]] const Kernel* const* end() const { return kernels_.data() + count_; }

 private:
  std::array<const Kernel*, kCapacity> kernels_{};
  size_t count_ = 0;
};

}  // namespace limbslice
