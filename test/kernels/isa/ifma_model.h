// The AVX-512 instructions of kernels/isa/avx512.h, lane by lane, for CPUs that lack them.
// Each follows the Operation section of its page in Intel's Software Developer's Manual, volume 2.
#pragma once

#include "kernels/isa/ifma.h"

namespace limbslice {
namespace {

struct IfmaModel {
  static constexpr bool kInlineProducts = false;

  // The product of bits 51:0 of each source is 104 bits; its bits 51:0 are added modulo 2^64.
  template <class Vector>
  static LIMBSLICE_INLINE Vector vpmadd52luq(Vector sum, const Vector& a, const Vector& b) {
    add_product_bits<0>(sum, a, b);
    return sum;
  }

  // The same with bits 103:52.
  template <class Vector>
  static LIMBSLICE_INLINE Vector vpmadd52huq(Vector sum, const Vector& a, const Vector& b) {
    add_product_bits<52>(sum, a, b);
    return sum;
  }

  // Index bits 2:0 choose a lane, and bit 3 the second table. The instruction reads no memory, so
  // the model must not use the index as an address.
  template <class Vector>
  static LIMBSLICE_NOINLINE Vector vpermt2q(const Vector& first, const Vector& index,
                                            const Vector& second) {
    Vector result = {};
    for (int lane = 0; lane < 8; lane++) {
      for (uint64_t i = 0; i < 16; i++) {
        result[lane] |= mask_if_zero((index[lane] & 15) ^ i) & (i < 8 ? first[i] : second[i - 8]);
      }
    }
    return result;
  }

  // The two sources side by side, moved down by kLanes.
  template <int kLanes, class Vector>
  static LIMBSLICE_NOINLINE Vector valignq(const Vector& high, const Vector& low) {
    Vector result = {};
    for (int i = kLanes; i < 8 + kLanes; i++) result[i - kLanes] = i < 8 ? low[i] : high[i - 8];
    return result;
  }

  // 128 bits from memory, four times over.
  static LIMBSLICE_NOINLINE VectorIsa<8>::Vector vbroadcasti32x4(const uint64_t* pair) {
    VectorIsa<8>::Vector result = {};
    for (int lane = 0; lane < 8; lane++) result[lane] = pair[lane % 2];
    return result;
  }

  static LIMBSLICE_INLINE void pin(auto& /*a*/) {}

 private:
  template <int kShift, class Vector>
  static LIMBSLICE_NOINLINE void add_product_bits(Vector& sum, const Vector& a, const Vector& b) {
    for (size_t lane = 0; lane < sizeof sum / 8; lane++) {
      const Uint128 product = Uint128{a[lane] & low_mask(52)} * (b[lane] & low_mask(52));
      sum[lane] += static_cast<uint64_t>(product >> kShift) & low_mask(52);
    }
  }
};

}  // namespace
}  // namespace limbslice
