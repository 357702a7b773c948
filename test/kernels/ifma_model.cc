#include "test/kernels/ifma_model.h"

#include "kernels/backends/ifma_kernels.h"
#include "test/kernels/tested_backends.h"

namespace limbslice::test {

constinit const Backend kIfmaModelBackend = {"avx512-ifma-model", 0, IfmaKernels<IfmaModel>::kAll};

}  // namespace limbslice::test
