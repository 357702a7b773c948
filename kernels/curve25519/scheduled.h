// Replaces some functions by the assembly that schedule.cc makes from their own templates.
// An argument that one of them writes must not overlap another.
#pragma once

#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/field/doubles.h"
#include "kernels/curve25519/montgomery_parallel4.h"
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

using P25519Fma = P25519Doubles<Avx2Fma>;

template <>
[[maybe_unused]] void multiply_into<P25519Fma>(P25519Fma::Limbs& out, const P25519Fma::Limbs& a,
                                               const P25519Fma::Limbs& b) {
  limbslice_25519_multiply(&out, &a, &b);
}

template <>
[[maybe_unused]] void square_into<P25519Fma>(P25519Fma::Limbs& out, const P25519Fma::Limbs& a) {
  limbslice_25519_square(&out, &a);
}

template <>
[[maybe_unused]] void MontgomeryParallel4<P25519Fma>::step(Sum<P25519Fma, 4>& abcd,
                                                           const Loaded<P25519Fma>& constants,
                                                           const Avx2Fma::Vector& swap) {
  limbslice_25519_ladder_step(&abcd, &constants, &swap);
}

template <>
[[maybe_unused]] void EdwardsParallel<P25519Fma>::double_point(Point& p) {
  limbslice_25519_double_point(&p);
}

template <>
[[maybe_unused]] void EdwardsParallel<P25519Fma>::add(Point& p, const Addend& q) {
  limbslice_25519_add_point(&p, &q);
}

}  // namespace
}  // namespace limbslice
