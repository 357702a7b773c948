// 2^255 - 19 in five 51-bit limbs, for a 52-bit multiplier.
//
// The multiplier has no room for a sum, so every factor needs a carry. A product therefore skips
// its own, and one carry serves for it and for the sums that follow.
#pragma once

#include "kernels/curve25519/field/radix51.h"

namespace limbslice {
namespace {

template <LaneIsa Isa>
struct P25519Ifma : Radix51<Isa> {
  using Base = Radix51<Isa>;
  using typename Base::Limbs;
  using typename Base::Vector;
  static constexpr bool kInlineProducts = Isa::kInlineProducts;
  static constexpr int kProductMagnitude = 256;  // 2 + 19 * (4 * 2 + 5) in limb 0
  static constexpr int kMaxMagnitude = 8 * kProductMagnitude;
  static constexpr int kMaxProduct = 1;

  // The high half of a product counts twice in the next column. The columns that wrap go first, as
  // they have the longest way to go.
  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    Vector low[10] = {};
    Vector high[10] = {};
    const auto sum_half = [&](int half) LIMBSLICE_ALWAYS {
      add_highs(high, a, b, [&](int i, int j) { return (i + j + 1) / 5 == half; });
      add_lows(low, a, b, [&](int i, int j) { return (i + j) / 5 == half; });
    };
    sum_half(1);
    sum_half(0);
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) {
      const Vector wrapped = low[k + 5] + (high[k + 5] + high[k + 5]);
      const Vector half = opaque(high[k] + wrapped);
      result.limb[k] = low[k] + opaque(half + half + times_17(wrapped));  // 2^255 is 2 + 17
    }
    return result;
  }

  // A doubled limb would not fit the multiplier, so the columns are doubled instead: the terms
  // that count four times go in first, then those that count twice.
  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    const auto crossed = [](int i, int j) { return i < j; };
    const auto straight = [](int i, int j) { return i == j; };
    Vector columns[10] = {};
    const auto double_columns = [&]() LIMBSLICE_ALWAYS {
      LIMBSLICE_UNROLL
      for (Vector& column : columns) column = column + column;
    };
    add_highs(columns, a, a, crossed);
    double_columns();
    add_lows(columns, a, a, crossed);
    add_highs(columns, a, a, straight);
    double_columns();
    add_lows(columns, a, a, straight);
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) {
      const Vector wrapped = columns[k + 5];
      result.limb[k] = columns[k] + opaque(wrapped + wrapped) + times_17(wrapped);
    }
    return result;
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    Limbs result;
    result.limb[0] = Isa::add_low_product(a.limb[0] & Base::kMask, a.limb[4] >> 51, Isa::splat(19));
    LIMBSLICE_UNROLL
    for (int i = 1; i < 5; i++) result.limb[i] = (a.limb[i] & Base::kMask) + (a.limb[i - 1] >> 51);
    return result;
  }

  // factors * a, carried, for a carried `a` and factors below 2^17.
  static LIMBSLICE_INLINE Limbs scale(const Limbs& a, const Vector& factors) {
    const Vector none = Isa::splat(0);
    const auto low = [&](int i) LIMBSLICE_ALWAYS {
      return Isa::add_low_product(none, a.limb[i], factors) & Base::kMask;
    };
    const auto add_high = [&](const Vector& sum, int i) LIMBSLICE_ALWAYS {
      return Isa::add_high_product(sum, a.limb[i], factors + factors);
    };
    Limbs result;
    result.limb[0] = Isa::add_low_product(low(0), add_high(none, 4), Isa::splat(19));
    LIMBSLICE_UNROLL
    for (int i = 1; i < 5; i++) result.limb[i] = add_high(low(i), i - 1);
    return result;
  }

  template <uint32_t kFactor>
  static LIMBSLICE_INLINE Limbs multiply_small(const Limbs& a) {
    return scale(carry(a), Isa::splat(kFactor));
  }

  // b + a, b or b - a, by the sign for each lane. A is the magnitude of a.
  template <int A, int... kSigns>
  static LIMBSLICE_INLINE Limbs scale_lanes_and_add(const Limbs& a, const Limbs& b) {
    const Limbs negated = Base::template subtract<1, A>({}, a);
    Limbs result;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) {
      const Vector term = Isa::template blend<(kSigns < 0)...>(negated.limb[i], a.limb[i]);
      result.limb[i] = Isa::template blend<(kSigns != 0)...>(b.limb[i] + term, b.limb[i]);
    }
    return result;
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    Limbs r = carry(a);  // below 2p, so it is p too large if adding 19 reaches 2^255
    Vector excess = Isa::splat(19);
    LIMBSLICE_UNROLL
    for (const Vector& limb : r.limb) excess = (limb + excess) >> 51;
    Vector carried = Isa::mask_from_bit(excess) & 19;
    LIMBSLICE_UNROLL
    for (Vector& limb : r.limb) {
      const Vector sum = limb + carried;
      limb = sum & Base::kMask;
      carried = sum >> 51;
    }
    uint64_t words[4][Isa::kLanes];
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) {
      store_lanes<Isa>(words[i], r.limb[i] >> 13 * i | r.limb[i + 1] << (51 - 13 * i));
    }
    for (int lane = 0; lane < Isa::kLanes; lane++) {
      out[lane] = {{words[0][lane], words[1][lane], words[2][lane], words[3][lane]}};
    }
  }

 private:
  // Keeps the compiler from gathering shifts and sums into a slower multiplication.
  static LIMBSLICE_INLINE Vector opaque(Vector a) {
    Isa::pin(a);
    return a;
  }

  static LIMBSLICE_INLINE Vector times_17(const Vector& a) { return opaque(a + opaque(a << 4)); }

  // These two add one half of the product of limbs i and j, wherever wanted(i, j) holds.
  static LIMBSLICE_INLINE void add_lows(Vector* columns, const Limbs& a, const Limbs& b,
                                        auto wanted) {
    LIMBSLICE_UNROLL
    for (int n = 0; n < 25; n++) {
      const int i = n / 5, j = n % 5, k = i + j;
      if (wanted(i, j)) columns[k] = Isa::add_low_product(columns[k], a.limb[i], b.limb[j]);
    }
  }

  static LIMBSLICE_INLINE void add_highs(Vector* columns, const Limbs& a, const Limbs& b,
                                         auto wanted) {
    LIMBSLICE_UNROLL
    for (int n = 0; n < 25; n++) {
      const int i = n / 5, j = n % 5, k = i + j + 1;
      if (wanted(i, j)) columns[k] = Isa::add_high_product(columns[k], a.limb[i], b.limb[j]);
    }
  }
};

}  // namespace
}  // namespace limbslice
