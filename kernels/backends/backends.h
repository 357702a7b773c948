// The descriptor that each unit in this folder exports.
#pragma once

#include "kernels/backend.h"
#include "kernels/dispatch/cpu.h"

namespace limbslice {

extern const Backend kPortableBackend;
extern const Backend kMulxBackend;
extern const Backend kAvxBackend;
extern const Backend kAvx2Backend;
extern const Backend kAvx2FmaBackend;
extern const Backend kAvx2SingleBackend;
extern const Backend kAvx512IfmaBackend;

}  // namespace limbslice
