// A Solinas prime in five signed 52-bit limbs, in Montgomery form with R = 2^260.
//
// The multiplier reads 52 unsigned bits, so a product carries its operands and leaves its result
// as plain column sums. A formula then has one carry for each value that it multiplies, and none
// for its sums: the compiler merges the carries of a value that is used twice.
#pragma once

#include "kernels/field/limbs.h"
#include "kernels/field/solinas.h"

namespace limbslice {
namespace {

template <const Modulus& kPrime, LaneIsa IsaType>
struct SolinasIfma : SignedLimbs<typename IsaType::Vector, 5> {
  using Isa = IsaType;
  using Vector = typename Isa::Vector;
  using Limbs = LimbArray<Vector, 5>;
  static constexpr const Modulus& kModulus = kPrime;
  static constexpr int kMontgomeryBits = 260;
  static constexpr bool kInlineProducts = Isa::kInlineProducts;
  static constexpr int kLoadMagnitude = 1;
  static constexpr int kMaxMagnitude = 16;
  static constexpr int kMaxProduct = kMaxMagnitude * kMaxMagnitude;
  static constexpr int kOffsets[5] = {0, 52, 104, 156, 208};
  static constexpr uint64_t limb_bound(int index) { return uint64_t{1} << (index == 4 ? 52 : 56); }

  static LIMBSLICE_INLINE Limbs multiply(const Limbs& a, const Limbs& b) {
    const Limbs x = factors(a);
    const Limbs y = factors(b);
    Vector columns[10] = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < 25; i++) add_product(columns + i / 5 + i % 5, x.limb[i / 5], y.limb[i % 5]);
    return reduce(columns);
  }

  // A doubled limb would not fit the multiplier, so the sums are doubled instead.
  static LIMBSLICE_INLINE Limbs square(const Limbs& a) {
    const Limbs x = factors(a);
    Vector columns[10] = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < 25; i++) {
      if (i / 5 < i % 5) add_product(columns + i / 5 + i % 5, x.limb[i / 5], x.limb[i % 5]);
    }
    LIMBSLICE_UNROLL
    for (Vector& column : columns) column = column + column;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) add_product(columns + 2 * i, x.limb[i], x.limb[i]);
    return reduce(columns);
  }

  static LIMBSLICE_INLINE Limbs carry(const Limbs& a) {
    Limbs result = add_carries(a);
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) result.limb[i] = result.limb[i] & low_mask(52);
    return result;
  }

  static LIMBSLICE_INLINE Limbs from_words(const Words<Isa>& words) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) a.limb[i] = words.bits(kOffsets[i] - (kMontgomeryBits - 256), 52);
    return a;
  }

  static LIMBSLICE_INLINE void to_words(U256* out, const Limbs& a) {
    reduce_lanes<Isa>(out, a.limb, kOffsets, kModulus);
  }

 private:
  static constexpr SolinasTerms kTerms{kPrime};

  // p + 1 in signed limbs
  static constexpr auto kSparse = [] {
    LimbArray<int64_t, 5> sum = {{0, 0, 0, 0, int64_t{1} << 48}};
    for (const auto [sign, exponent] : kTerms.term) {
      sum.limb[exponent / 52] += sign * (int64_t{1} << exponent % 52);
    }
    return sum;
  }();

  // Takes away t * p, for the t that leaves about p to 2p, and adds each limb's carry to the next.
  // The lower limbs then count only modulo 2^52.
  static LIMBSLICE_INLINE Limbs add_carries(Limbs a) {
    const Vector t = Isa::shift_signed(a.limb[4], 48) - 1;
    a.limb[0] = a.limb[0] + t;
    a.limb[4] = (a.limb[4] & low_mask(48)) + (uint64_t{1} << 48);
    LIMBSLICE_UNROLL
    for (const auto [sign, exponent] : kTerms.term) {
      a.limb[exponent / 52] = add_shifted(a.limb[exponent / 52], -sign, t, exponent % 52);
    }
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) a.limb[i + 1] = a.limb[i + 1] + Isa::shift_signed(a.limb[i], 52);
    return a;
  }

  static LIMBSLICE_INLINE Limbs factors(const Limbs& a) {
    Limbs result = add_carries(a);
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) result.limb[i] = Isa::low_52_bits(result.limb[i]);
    return result;
  }

  static LIMBSLICE_INLINE void add_product(Vector* columns, const Vector& a, const Vector& b) {
    columns[0] = Isa::add_low_product(columns[0], a, b);
    columns[1] = Isa::add_high_product(columns[1], a, b);
  }

  // Adds q * (p + 1) for each quotient digit q. The multiplier cannot subtract, so the negative
  // limbs of p + 1 have columns of their own.
  static LIMBSLICE_INLINE Limbs reduce(Vector (&columns)[10]) {
    Vector negative[10] = {};
    Vector carry = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < 5; i++) {
      const Vector column = columns[i] + carry - negative[i];
      carry = Isa::shift_signed(column, 52);
      LIMBSLICE_UNROLL
      for (int j = 1; j < 5; j++) {
        const int64_t limb = kSparse.limb[j];
        if (limb > 0) add_product(columns + i + j, Isa::low_52_bits(column), Isa::splat(limb));
        if (limb < 0) add_product(negative + i + j, Isa::low_52_bits(column), Isa::splat(-limb));
      }
    }
    Limbs result;
    LIMBSLICE_UNROLL
    for (int k = 0; k < 5; k++) result.limb[k] = columns[k + 5] - negative[k + 5];
    result.limb[0] = result.limb[0] + carry;
    return result;
  }
};

}  // namespace
}  // namespace limbslice
