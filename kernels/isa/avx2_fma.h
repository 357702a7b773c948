// Four lanes of doubles. Needs round-to-nearest, which the dispatcher sets.
//
// Only split and split_product round; a field must keep every other operation exact.
#pragma once

#include "kernels/isa/avx2.h"

namespace limbslice {
namespace {

struct Avx2Fma : Avx2 {
  using Real = double __attribute__((vector_size(32)));
  using Avx2::select;

  static LIMBSLICE_INLINE Real real(double a) { return Real{a, a, a, a}; }
  static LIMBSLICE_INLINE Real real(double a, double b, double c, double d) {
    return Real{a, b, c, d};
  }
  static LIMBSLICE_INLINE Real select(Vector mask, Real if_set, Real if_clear) {
    return _mm256_blendv_pd(if_clear, if_set, __m256d(mask));
  }
  static LIMBSLICE_INLINE Real multiply_add(Real a, Real b, Real c) {
    return _mm256_fmadd_pd(a, b, c);
  }

  // `high` stays within one binade, so adding to it rounds to a fixed unit. Adds a * b to it, and
  // returns exactly what the rounding dropped. In assembly so that b stays in memory: twelve
  // accumulators leave no register for it.
  static LIMBSLICE_INLINE Real split_product(Real& high, Real a, const Real& b) {
    Real next;
    Real rest = high;
    __asm__(
        "vmovapd %[b], %[next]\n\t"
        "vfmadd213pd %[rest], %[a], %[next]\n\t"
        "vsubpd %[next], %[rest], %[rest]\n\t"
        "vfmadd231pd %[b], %[a], %[rest]"
        : [next] "=&x"(next), [rest] "+&x"(rest)
        : [a] "x"(a), [b] "m"(b));
    high = next;
    return rest;
  }

  // The same for adding a.
  static LIMBSLICE_INLINE Real split(Real& high, Real a) {
    const Real before = high;
    high = before + a;
    return a - (high - before);
  }

  // Between an integer below 2^51 in size and that multiple of the unit of `magic`, which is
  // 1.5 times a power of two.
  static LIMBSLICE_INLINE Real to_real(Vector a, double magic) {
    return Real(a + Vector(real(magic))) - real(magic);
  }
  static LIMBSLICE_INLINE Vector to_integer(Real a, double magic) {
    return Vector(a + real(magic)) - Vector(real(magic));
  }
};

}  // namespace
}  // namespace limbslice
