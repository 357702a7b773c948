// Alone in its file, so that a program can replace it.
#include "kernels/runtime/declassify.h"

namespace limbslice {

void declassify(void* /*memory*/, size_t /*size*/) {}

}  // namespace limbslice
