// The ten columns of a product of five limbs, from 52-bit multiply-adds.
#pragma once

#include "kernels/field/limbs.h"

namespace limbslice {
namespace {

// Column k is low[k] + high[k] * 2^(52 - limb width).
template <class Isa>
struct IfmaProduct {
  using Vector = typename Isa::Vector;
  using Limbs = LimbArray<Vector, 5>;
  Vector low[10] = {};
  Vector high[10] = {};

  LIMBSLICE_INLINE void add(int column, const Vector& a, const Vector& b) {
    low[column] = Isa::add_low_product(low[column], a, b);
    high[column + 1] = Isa::add_high_product(high[column + 1], a, b);
  }

  LIMBSLICE_INLINE void multiply(const Limbs& a, const Limbs& b) {
    LIMBSLICE_UNROLL
    for (int i = 0; i < 25; i++) add(i / 5 + i % 5, a.limb[i / 5], b.limb[i % 5]);
  }

  // A doubled limb would not fit the multiplier, so the sums are doubled instead.
  LIMBSLICE_INLINE void square(const Limbs& a) {
    LIMBSLICE_UNROLL
    for (int i = 0; i < 25; i++) {
      if (i / 5 < i % 5) add(i / 5 + i % 5, a.limb[i / 5], a.limb[i % 5]);
    }
    LIMBSLICE_UNROLL
    for (int k = 0; k < 10; k++) {
      low[k] = low[k] + low[k];
      high[k] = high[k] + high[k];
    }
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) add(2 * i, a.limb[i], a.limb[i]);
  }
};

// The multiplier reads only 52 bits, so these fields carry after every operation.
template <class Derived, class Isa>
struct IfmaField {
  static constexpr bool kInlineProducts = Isa::kInlineProducts;
  static constexpr int kMaxMagnitude = 1;
  static constexpr int kMaxProduct = 1;
  static constexpr int sum_magnitude(int /*a*/, int /*b*/) { return 1; }
  static constexpr int difference_magnitude(int /*a*/, int /*b*/) { return 1; }

  static LIMBSLICE_INLINE auto multiply(const auto& a, const auto& b) {
    IfmaProduct<Isa> product;
    product.multiply(a, b);
    return Derived::reduce(product);
  }

  static LIMBSLICE_INLINE auto square(const auto& a) {
    IfmaProduct<Isa> product;
    product.square(a);
    return Derived::reduce(product);
  }
};

}  // namespace
}  // namespace limbslice
