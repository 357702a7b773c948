// Eight requests in 512-bit vectors, or one X25519 ladder across four lanes.
#include "kernels/backends/backends.h"
#include "kernels/backends/ifma_kernels.h"
#include "kernels/isa/avx512.h"

namespace limbslice {

constinit const Backend kAvx512IfmaBackend = {
    "avx512-ifma", kCpuAvx2 | kCpuFma | kCpuAvx512 | kCpuIfma,
    IfmaKernels<Avx512Instructions>::kAll, kOnlyIfMeasured};

}  // namespace limbslice
