// Lanes with a 52-bit multiplier. `Instructions` supplies those that the compiler's vector
// operators cannot express: the intrinsics in avx512.h, or the model in
// test/kernels/isa/ifma_model.h.
#pragma once

#include <type_traits>

#include "kernels/isa/vector.h"

namespace limbslice {
namespace {

template <class Instructions, int kLaneCount>
struct Ifma : VectorIsa<kLaneCount> {
  using Vector = typename VectorIsa<kLaneCount>::Vector;
  static constexpr bool kInlineProducts = Instructions::kInlineProducts;

  static LIMBSLICE_INLINE Vector select(Vector mask, Vector if_set, Vector if_clear) {
    return (mask & if_set) | (~mask & if_clear);
  }

  // sum + (a * b mod 2^52), and sum + floor(a * b / 2^52). Both factors are below 2^52.
  static LIMBSLICE_INLINE Vector add_low_product(Vector sum, Vector a, Vector b) {
    return Instructions::vpmadd52luq(sum, a, b);
  }
  static LIMBSLICE_INLINE Vector add_high_product(Vector sum, Vector a, Vector b) {
    return Instructions::vpmadd52huq(sum, a, b);
  }

  // a mod 2^52, for use as a factor only: the multiplier ignores the other bits.
  static LIMBSLICE_INLINE Vector low_52_bits(Vector a) { return a; }

  // floor(a / 2^bits), for signed a
  static LIMBSLICE_INLINE Vector shift_signed(Vector a, int bits) {
    using Signed = decltype(a < a);
    return Vector(Signed(a) >> bits);
  }

  static LIMBSLICE_INLINE void pin(Vector& a) { Instructions::pin(a); }

  static constexpr int kChunk = 2 * kLaneCount;
  static LIMBSLICE_INLINE Vector permutation(Vector index) { return index; }
  struct Chunk {
    Vector first, second;
  };
  static LIMBSLICE_INLINE Chunk load_chunk(const uint64_t* entries) {
    using Base = VectorIsa<kLaneCount>;
    return {Base::load_chunk(entries), Base::load_chunk(entries + kLaneCount)};
  }
  static LIMBSLICE_INLINE Vector permute(const Chunk& chunk, Vector permutation) {
    return Instructions::vpermt2q(chunk.first, permutation, chunk.second);
  }

  // For a row that fills one vector.
  struct RowSelector {
    Vector index;
    LIMBSLICE_INLINE explicit RowSelector(Vector wanted) : index(wanted) {}
    [[nodiscard]] LIMBSLICE_INLINE Vector pick(const uint64_t* row) const {
      const Vector entries = VectorIsa<kLaneCount>::load_chunk(row);
      return Instructions::vpermt2q(entries, index, entries);
    }
  };

  template <int kEntries>
  using Selector =
      std::conditional_t<kEntries == kLaneCount, RowSelector, TreeSelector<Ifma, kEntries>>;
  template <int kEntries>
  using UniformSelector = Selector<kEntries>;
};

}  // namespace
}  // namespace limbslice
