// The part of a many-lane Isa that the compiler's vector types provide by themselves.
#pragma once

#include "kernels/isa/lanes.h"

namespace limbslice {
namespace {

template <int kLaneCount>
struct VectorIsa {
  static constexpr int kLanes = kLaneCount;
  // GCC drops a dependent vector size from an alias declaration.
  typedef uint64_t Vector __attribute__((vector_size(8 * kLanes)));

  static LIMBSLICE_INLINE Vector splat(uint64_t word) { return Vector{} + word; }
  static LIMBSLICE_INLINE Vector lanes(auto... words) {
    static_assert(sizeof...(words) == kLanes);
    return Vector{static_cast<uint64_t>(words)...};
  }
  static LIMBSLICE_INLINE Vector mask_from_bit(Vector bit) { return Vector{} - bit; }
  // Both are below 2^63.
  static LIMBSLICE_INLINE Vector mask_if_equal(Vector a, uint64_t b) {
    return mask_from_bit(((a ^ b) - 1) >> 63);
  }

  using Block = Vector;
  static LIMBSLICE_INLINE Block block_mask_if_equal(Vector a, uint64_t b) {
    return mask_if_equal(a, b);
  }

  static LIMBSLICE_INLINE Vector load_chunk(const uint64_t* entries) {
    Vector chunk;
    __builtin_memcpy(&chunk, __builtin_assume_aligned(entries, sizeof chunk), sizeof chunk);
    return chunk;
  }

  // With AVX-512, GCC turns this into a mask on the instruction that computes `first`.
  template <bool... kTakesFirst>
  static LIMBSLICE_INLINE Vector blend(Vector first, Vector second) {
    return lanes(kTakesFirst...) != 0 ? first : second;
  }

  // Lane i of the result is lane kFrom[i] of a, counting on through b.
  template <int... kFrom, class AnyVector>
  static LIMBSLICE_INLINE AnyVector shuffle(AnyVector a, AnyVector b) {
    return __builtin_shufflevector(a, b, kFrom...);
  }
};

}  // namespace
}  // namespace limbslice
