// Signed 29-bit limbs in 64-bit lanes: the part that all primes share.
//
// Cheng, Grossschaedl, Tian, Roenne and Ryan use unsigned limbs. Centring them on zero gives the
// same limbs room for sums and differences to feed a product without a carry.
#pragma once

#include "kernels/field/limbs.h"

namespace limbslice {
namespace {

template <class IsaType, int kCount = 9>
struct Radix29 : SignedLimbs<typename IsaType::Vector, kCount> {
  using Isa = IsaType;
  using Vector = typename Isa::Vector;
  using Limbs = LimbArray<Vector, kCount>;
  static constexpr bool kInlineProducts = false;
  static constexpr int kMaxMagnitude = 7;           // a limb fits 32 signed bits
  static constexpr int kMaxProduct = 128 / kCount;  // a column of products fits 64
  static constexpr const auto& kOffsets = kEvenOffsets<29, kCount>.limb;

  // A running carry. AVX2 has no signed 64-bit shift, so it is kept 2^34 too large.
  class Carry {
   public:
    // Adds a column; returns its low 29 bits less kCentre, and keeps the rest.
    template <uint64_t kCentre = uint64_t{1} << 28>
    LIMBSLICE_INLINE Vector take(const Vector& column) {
      const Vector sum = column + ((uint64_t{1} << 63) - kExcess + kCentre) + biased_;
      biased_ = sum >> 29;
      return (sum & low_mask(29)) - kCentre;
    }

    [[nodiscard]] LIMBSLICE_INLINE Vector value() const { return biased_ - kExcess; }

   private:
    static constexpr uint64_t kExcess = uint64_t{1} << 34;
    Vector biased_ = Isa::splat(kExcess);
  };

  // Column k of a * b.
  struct Product {
    const Limbs& a;
    const Limbs& b;

    LIMBSLICE_INLINE Vector operator()(int k) const {
      Vector sum = Isa::splat(0);
      LIMBSLICE_UNROLL
      for (int i = 0; i < kCount; i++) {
        if (k - i < 0 || k - i >= kCount) continue;
        sum = sum + Isa::multiply_signed(a.limb[i], b.limb[k - i]);
        Isa::pin(sum);
      }
      return sum;
    }
  };

  // Column k of a * a.
  struct Square {
    const Limbs& a;

    LIMBSLICE_INLINE Vector operator()(int k) const {
      Vector sum = Isa::splat(0);
      LIMBSLICE_UNROLL
      for (int i = 0; i < kCount; i++) {
        if (k - i <= i || k - i >= kCount) continue;
        sum = sum + Isa::multiply_signed(a.limb[i], twice_limb(k - i));
        Isa::pin(sum);
      }
      return k % 2 == 0 ? sum + Isa::multiply_signed(a.limb[k / 2], a.limb[k / 2]) : sum;
    }

    [[nodiscard]] LIMBSLICE_INLINE Vector twice_limb(int i) const { return a.limb[i] + a.limb[i]; }
  };

  // The limbs of words * 2^shift, not centred.
  template <int N>
  static LIMBSLICE_INLINE Limbs split_words(const Words<Isa, N>& words, int shift) {
    Limbs a;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) a.limb[i] = words.bits(kOffsets[i] - shift, 29);
    return a;
  }
};

}  // namespace
}  // namespace limbslice
