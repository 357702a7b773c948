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

  // Masks two entries at a time, in the 128-bit registers that 64-bit targets have.
  template <int kEntries>
  class Selector {
   public:
    LIMBSLICE_INLINE explicit Selector(Vector index) {
      const Quad wanted = Quad{} + static_cast<uint32_t>(index);
      LIMBSLICE_UNROLL
      for (uint32_t i = 0; i < kEntries; i += 2) {
        masks_[i / 2] = __builtin_bit_cast(Pair, wanted == Quad{i, i, i + 1, i + 1});
      }
    }

    [[nodiscard]] LIMBSLICE_INLINE Vector pick(const uint64_t* row) const {
      Pair found = {};
      LIMBSLICE_UNROLL
      for (int i = 0; i < kEntries; i += 2) {
        Pair entries;
        __builtin_memcpy(&entries, __builtin_assume_aligned(row + i, 16), sizeof entries);
        found |= entries & masks_[i / 2];
      }
      return found[0] | found[1];
    }

   private:
    using Pair = uint64_t __attribute__((vector_size(16)));
    using Quad = uint32_t __attribute__((vector_size(16)));
    Pair masks_[kEntries / 2];
  };
};

}  // namespace
}  // namespace limbslice
