// The routines of generated/scheduled.S, and the ScheduledField types that call them.
// An argument that a routine writes must not overlap another.
#pragma once

#include "kernels/curve25519/field/doubles.h"
#include "kernels/isa/avx2.h"

#pragma GCC visibility push(hidden)
extern "C" {
void limbslice_25519_multiply(void* out, const void* a, const void* b);
void limbslice_25519_square(void* out, const void* a);
void limbslice_25519_ladder_step(void* abcd, const void* constants, const void* swap);
void limbslice_25519_double_point(void* p);
void limbslice_25519_add_point(void* p, const void* q);
}
#pragma GCC visibility pop

namespace limbslice {
namespace {

struct P25519FmaScheduled : P25519Doubles<Avx2Fma> {
  static constexpr auto kMultiplyAssembly = limbslice_25519_multiply;
  static constexpr auto kSquareAssembly = limbslice_25519_square;
  static constexpr auto kLadderStepAssembly = limbslice_25519_ladder_step;
  static constexpr auto kDoublePointAssembly = limbslice_25519_double_point;
  static constexpr auto kAddPointAssembly = limbslice_25519_add_point;
};

}  // namespace
}  // namespace limbslice
