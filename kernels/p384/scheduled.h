// The routines of generated/scheduled.S, and the ScheduledField types that call them.
// An argument that a routine writes must not overlap another.
#pragma once

#include "kernels/field/solinas_radix29.h"
#include "kernels/isa/avx2.h"
#include "kernels/p384/constants.h"

#pragma GCC visibility push(hidden)
extern "C" {
void limbslice_p384_avx2_multiply(void* out, const void* a, const void* b);
void limbslice_p384_avx2_square(void* out, const void* a);
}
#pragma GCC visibility pop

namespace limbslice {
namespace {

struct P384Avx2Scheduled : SolinasRadix29<kP384Prime, Avx2> {
  static constexpr auto kMultiplyAssembly = limbslice_p384_avx2_multiply;
  static constexpr auto kSquareAssembly = limbslice_p384_avx2_square;
};

}  // namespace
}  // namespace limbslice
