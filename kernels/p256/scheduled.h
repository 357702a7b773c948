// Replaces some functions by the assembly that schedule.cc makes from their own templates.
// An argument that one of them writes must not overlap another.
#pragma once

#include "kernels/field/solinas_radix29.h"
#include "kernels/isa/avx2.h"
#include "kernels/p256/constants.h"

#pragma GCC visibility push(hidden)
extern "C" {
void limbslice_p256_avx2_multiply(void* out, const void* a, const void* b);
void limbslice_p256_avx2_square(void* out, const void* a);
}
#pragma GCC visibility pop

namespace limbslice {
namespace {

using P256Avx2 = SolinasRadix29<kP256Prime, Avx2>;

template <>
[[maybe_unused]] void multiply_into<P256Avx2>(P256Avx2::Limbs& out, const P256Avx2::Limbs& a,
                                              const P256Avx2::Limbs& b) {
  limbslice_p256_avx2_multiply(&out, &a, &b);
}

template <>
[[maybe_unused]] void square_into<P256Avx2>(P256Avx2::Limbs& out, const P256Avx2::Limbs& a) {
  limbslice_p256_avx2_square(&out, &a);
}

}  // namespace
}  // namespace limbslice
