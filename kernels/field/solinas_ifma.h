// A Solinas prime in signed 52-bit limbs, in Montgomery form: five for 256 bits, and eight for 384.
//
// The multiplier reads 52 unsigned bits, so a product carries its operands and leaves its result
// as plain column sums. A formula then has one carry for each value that it multiplies, and none
// for its sums: the compiler merges the carries of a value that is used twice.
#pragma once

#include "kernels/field/limbs.h"
#include "kernels/field/solinas.h"

namespace limbslice {
namespace {

template <const auto& kPrime, LaneIsa IsaType, class U = decltype(kPrime.value),
          int kCount = U::kBits / 52 + 1>
struct SolinasIfma : SignedLimbs<typename IsaType::Vector, kCount> {
  using Isa = IsaType;
  using Vector = typename Isa::Vector;
  using Limbs = LimbArray<Vector, kCount>;
  static constexpr const auto& kModulus = kPrime;
  static constexpr int kMontgomeryBits = 52 * kCount;
  static constexpr bool kInlineProducts = Isa::kInlineProducts;
  static constexpr int kLoadMagnitude = 1;
  static constexpr int kMaxMagnitude = 16;
  static constexpr int kMaxProduct = kMaxMagnitude * kMaxMagnitude;
  static constexpr const auto& kOffsets = kEvenOffsets<52, kCount>.limb;
  static constexpr int kTop = kCount - 1;
  static constexpr int kTopBits = U::kBits - 52 * kTop;  // of p
  static constexpr uint64_t limb_bound(int index) {
    return index == kTop ? uint64_t{16} << kTopBits : uint64_t{2 * kCount + 6} << 52;
  }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    const Limbs x = factors(a);
    const Limbs y = factors(b);
    Vector columns[2 * kCount] = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) {
      LIMBSLICE_UNROLL
      for (int j = 0; j < kCount; j++) add_product(columns + i + j, x.limb[i], y.limb[j]);
    }
    return reduce(columns);
  }

  // A doubled limb would not fit the multiplier, so the sums are doubled instead.
  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    const Limbs x = factors(a);
    Vector columns[2 * kCount] = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) {
      LIMBSLICE_UNROLL
      for (int j = 0; j < kCount; j++) {
        if (i < j) add_product(columns + i + j, x.limb[i], x.limb[j]);
      }
    }
    LIMBSLICE_UNROLL
    for (Vector& column : columns) column = column + column;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) add_product(columns + 2 * i, x.limb[i], x.limb[i]);
    return reduce(columns);
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    Limbs result = add_carries(a);
    LIMBSLICE_UNROLL
    for (int i = 0; i < kTop; i++) result.limb[i] = result.limb[i] & low_mask(52);
    return result;
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa, U::kWords>& words) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) {
      a.limb[i] = words.bits(kOffsets[i] - (kMontgomeryBits - U::kBits), 52);
    }
    // A top limb beyond its bound gives up t * p. Each term of that spans two limbs.
    if constexpr (limb_bound(kTop) < uint64_t{1} << 52) {
      const Vector t = a.limb[kTop] >> kTopBits;
      a.limb[kTop] = a.limb[kTop] & low_mask(kTopBits);
      a.limb[0] = a.limb[0] + t;
      LIMBSLICE_UNROLL
      for (const auto [sign, exponent] : kTerms.term) {
        Vector* limbs = a.limb + exponent / 52;
        const int shift = exponent % 52;
        limbs[0] = add_shifted(limbs[0], -sign, t & low_mask(52 - shift), shift);
        limbs[1] = add_shifted(limbs[1], -sign, t >> (52 - shift), 0);
      }
    }
    return a;
  }

  static LIMBSLICE_INLINE void to_words(U* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, kOffsets, kModulus);
  }

 private:
  static constexpr SolinasTerms kTerms{kPrime};

  // p + 1 in signed limbs
  static constexpr auto kSparse = [] {
    LimbArray<int64_t, kCount> sum = {};
    sum.limb[kTop] = int64_t{1} << kTopBits;
    for (const auto [sign, exponent] : kTerms.term) {
      sum.limb[exponent / 52] += sign * (int64_t{1} << exponent % 52);
    }
    return sum;
  }();

  // Takes away t * p, for the t that leaves about p to 2p, and adds each limb's carry to the next.
  // The lower limbs then count only modulo 2^52.
  static LIMBSLICE_INLINE Limbs add_carries(Limbs a) {
    const Vector t = Isa::shift_signed(a.limb[kTop], kTopBits) - 1;
    a.limb[0] = a.limb[0] + t;
    a.limb[kTop] = (a.limb[kTop] & low_mask(kTopBits)) + (uint64_t{1} << kTopBits);
    LIMBSLICE_UNROLL
    for (const auto [sign, exponent] : kTerms.term) {
      a.limb[exponent / 52] = add_shifted(a.limb[exponent / 52], -sign, t, exponent % 52);
    }
    LIMBSLICE_UNROLL
    for (int i = 0; i < kTop; i++) a.limb[i + 1] = a.limb[i + 1] + Isa::shift_signed(a.limb[i], 52);
    return a;
  }

  static LIMBSLICE_INLINE Limbs factors(const Limbs& a) {
    Limbs result = add_carries(a);
    LIMBSLICE_UNROLL
    for (int i = 0; i < kTop; i++) result.limb[i] = Isa::low_52_bits(result.limb[i]);
    return result;
  }

  static LIMBSLICE_INLINE void add_product(Vector* columns, const Vector& a, const Vector& b) {
    columns[0] = Isa::add_low_product(columns[0], a, b);
    columns[1] = Isa::add_high_product(columns[1], a, b);
  }

  // Adds q * (p + 1) for each quotient digit q. The multiplier cannot subtract, so the negative
  // limbs of p + 1 have columns of their own.
  static LIMBSLICE_INLINE Limbs reduce(Vector (&columns)[2 * kCount]) {
    Vector negative[2 * kCount] = {};
    Vector carry = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) {
      Vector column = columns[i] + carry - negative[i];
      // The square of limb 0 is 0 modulo 2^52, so the column times it has the low half that q does.
      if constexpr (kSparse.limb[0] != 0) {
        static_assert(kSparse.limb[0] > 0 && kSparse.limb[0] % (1 << 26) == 0);
        const Vector limb = Isa::splat(kSparse.limb[0]);
        column = Isa::add_low_product(column, Isa::low_52_bits(column), limb);
        columns[i + 1] = Isa::add_high_product(columns[i + 1], Isa::low_52_bits(column), limb);
      }
      carry = Isa::shift_signed(column, 52);
      LIMBSLICE_UNROLL
      for (int j = 1; j < kCount; j++) {
        const int64_t limb = kSparse.limb[j];
        if (limb > 0) add_product(columns + i + j, Isa::low_52_bits(column), Isa::splat(limb));
        if (limb < 0) add_product(negative + i + j, Isa::low_52_bits(column), Isa::splat(-limb));
      }
    }
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < kCount; k++) result.limb[k] = columns[k + kCount] - negative[k + kCount];
    result.limb[0] = result.limb[0] + carry;
    return result;
  }
};

}  // namespace
}  // namespace limbslice
