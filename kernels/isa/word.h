// One lane: a general-purpose register.
#pragma once

#include "kernels/isa/lanes.h"

namespace limbslice {
namespace {

struct Word {
  static constexpr int kLanes = 1;
  using Vector = uint64_t;
  using Wide = Uint128;

  static LIMBSLICE_INLINE Vector splat(uint64_t word) { return word; }
  static LIMBSLICE_INLINE Vector mask_from_bit(Vector bit) { return limbslice::mask_from_bit(bit); }
  static LIMBSLICE_INLINE Vector mask_if_equal(Vector a, uint64_t b) { return mask_if_zero(a ^ b); }
  static LIMBSLICE_INLINE Vector select(Vector mask, Vector if_set, Vector if_clear) {
    return if_clear ^ (mask & (if_set ^ if_clear));
  }

  static LIMBSLICE_INLINE Wide multiply_wide(Vector a, Vector b) { return Wide{a} * b; }
  // The caller shows that the value fits.
  static LIMBSLICE_INLINE Vector narrow(Wide a) { return static_cast<Vector>(a); }

  // Lookups use the 128-bit registers that 64-bit targets have. Indices fit 32 bits.
  using Block = uint64_t __attribute__((vector_size(16)));
  static LIMBSLICE_INLINE Block block_mask_if_equal(Vector a, uint32_t b) { return masks(a, b, b); }

  template <int kEntries>
  class Selector {
   public:
    LIMBSLICE_INLINE explicit Selector(Vector index) {
      LIMBSLICE_UNROLL
      for (uint32_t i = 0; i < kEntries; i += 2) masks_[i / 2] = masks(index, i, i + 1);
    }

    [[nodiscard]] LIMBSLICE_INLINE Vector pick(const uint64_t* row) const {
      Block found = {};
      LIMBSLICE_UNROLL
      for (int i = 0; i < kEntries; i += 2) {
        Block entries;
        __builtin_memcpy(&entries, __builtin_assume_aligned(row + i, 16), sizeof entries);
        found |= entries & masks_[i / 2];
      }
      return found[0] | found[1];
    }

   private:
    Block masks_[kEntries / 2];
  };

 private:
  static LIMBSLICE_INLINE Block masks(Vector index, uint32_t first, uint32_t second) {
    using Quad = uint32_t __attribute__((vector_size(16)));
    const Quad wanted = Quad{} + static_cast<uint32_t>(index);
    return __builtin_bit_cast(Block, wanted == Quad{first, first, second, second});
  }
};

}  // namespace
}  // namespace limbslice
