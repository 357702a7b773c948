// Replaces some functions by the assembly that schedule.cc makes from their own templates.
// An argument that one of them writes must not overlap another.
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

using Sm2Avx2 = SolinasRadix29<kSm2Prime, Avx2>;
using Sm2Fma = Sm2Doubles<Avx2Fma>;

template <>
[[maybe_unused]] void multiply_into<Sm2Avx2>(Sm2Avx2::Limbs& out, const Sm2Avx2::Limbs& a,
                                             const Sm2Avx2::Limbs& b) {
  limbslice_sm2_avx2_multiply(&out, &a, &b);
}

template <>
[[maybe_unused]] void square_into<Sm2Avx2>(Sm2Avx2::Limbs& out, const Sm2Avx2::Limbs& a) {
  limbslice_sm2_avx2_square(&out, &a);
}

template <>
[[maybe_unused]] void multiply_into<Sm2Fma>(Sm2Fma::Limbs& out, const Sm2Fma::Limbs& a,
                                            const Sm2Fma::Limbs& b) {
  limbslice_sm2_fma_multiply(&out, &a, &b);
}

template <>
[[maybe_unused]] void square_into<Sm2Fma>(Sm2Fma::Limbs& out, const Sm2Fma::Limbs& a) {
  limbslice_sm2_fma_square(&out, &a);
}

}  // namespace
}  // namespace limbslice
