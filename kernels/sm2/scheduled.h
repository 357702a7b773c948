// The routines of generated/scheduled.S, and the ScheduledField types that call them.
// An argument that a routine writes must not overlap another.
#pragma once

#include "kernels/field/solinas_radix29.h"
#include "kernels/isa/avx2.h"
#include "kernels/sm2/field/doubles.h"

#pragma GCC visibility push(hidden)
extern "C" {
void limbslice_sm2_avx2_multiply(void* out, const void* a, const void* b);
void limbslice_sm2_avx2_square(void* out, const void* a);
void limbslice_sm2_fma_multiply(void* out, const void* a, const void* b);
void limbslice_sm2_fma_square(void* out, const void* a);
}
#pragma GCC visibility pop

namespace limbslice {
namespace {

struct Sm2Avx2Scheduled : SolinasRadix29<kSm2Prime, Avx2> {
  static constexpr auto kMultiplyAssembly = limbslice_sm2_avx2_multiply;
  static constexpr auto kSquareAssembly = limbslice_sm2_avx2_square;
};

struct Sm2FmaScheduled : Sm2Doubles<Avx2Fma> {
  static constexpr auto kMultiplyAssembly = limbslice_sm2_fma_multiply;
  static constexpr auto kSquareAssembly = limbslice_sm2_fma_square;
};

}  // namespace
}  // namespace limbslice
