// Exact products and carries in doubles. Needs round-to-nearest, which the runtime sets.
//
// Only these two functions round; a field must keep every other operation exact.
#pragma once

#include "kernels/compiler.h"

namespace limbslice {
namespace {

template <class Isa>
struct Splitting : Isa {
  using Real = typename Isa::Real;

  // `high` stays within one binade, so adding to it rounds to a fixed unit. Adds a * b to it, and
  // returns exactly what the rounding dropped.
  static LIMBSLICE_INLINE Real split_product(Real& high, Real a, Real b) {
    const Real before = high;
    high = Isa::multiply_add(a, b, before);
    return Isa::multiply_add(a, b, before - high);
  }

  // The same for adding a.
  static LIMBSLICE_INLINE Real split(Real& high, Real a) {
    const Real before = high;
    high = a + before;
    return a - (high - before);
  }
};

}  // namespace
}  // namespace limbslice
