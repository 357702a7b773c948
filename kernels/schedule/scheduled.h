// Makes call<formula> use the assembly for each routine. Include it before any use of them.
#pragma once

#include "kernels/isa/avx2.h"
#include "kernels/schedule/routines.h"

#define LIMBSLICE_DECLARE(symbol, formula) \
  extern "C" __attribute__((visibility("hidden"))) void symbol(void*, ...);
LIMBSLICE_ROUTINES(LIMBSLICE_DECLARE, , )
#undef LIMBSLICE_DECLARE

namespace limbslice {
namespace {

#define LIMBSLICE_REGISTER(symbol, formula) \
  template <>                               \
  [[maybe_unused]] constexpr Routine kScheduled<&formula> = symbol;
LIMBSLICE_ROUTINES(LIMBSLICE_REGISTER, Avx2, Avx2Fma)
#undef LIMBSLICE_REGISTER

}  // namespace
}  // namespace limbslice
