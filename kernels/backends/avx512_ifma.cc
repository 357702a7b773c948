// Eight requests in 512-bit vectors, or one X25519 ladder across four lanes.
#include "kernels/backends/ifma_kernels.h"
#include "kernels/isa/avx512.h"
#include "kernels/runtime/instruction_sets.h"

namespace limbslice {

extern constinit const KernelList kAvx512IfmaKernels =
    IfmaKernels<Avx512Instructions, kAvx512Ifma>::kAll;

}  // namespace limbslice
