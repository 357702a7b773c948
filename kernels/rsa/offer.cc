#include "kernels/rsa/rsa.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

// docs/rsa.md has the evidence for each class.
bool rsa_kernels_beat_stock() {
  return is_supported(kAvx512Ifma) ||
         (is_supported(kAvx2Fma) && (cpu_features() & kCpuIsZen3To5) != 0);
}

}  // namespace limbslice
