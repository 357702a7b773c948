#include "kernels/rsa/rsa.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

bool rsa_kernels_beat_stock() {
  return is_supported(kAvx2Fma) && (cpu_features() & kCpuIsZen3Or4) != 0;
}

}  // namespace limbslice
