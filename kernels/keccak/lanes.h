// One 64-bit word from each of several Keccak states, and the steps that a round takes on it.
#pragma once

#include "kernels/compiler.h"

namespace limbslice {
namespace {

template <int kCount>
struct KeccakWord {
  // GCC drops a dependent vector size from an alias declaration.
  typedef uint64_t Type __attribute__((vector_size(8 * kCount)));
};

template <>
struct KeccakWord<1> {
  using Type = uint64_t;
};

// Plain C++. An instruction set derives from it, and replaces the functions that it does better.
template <int kCount>
struct KeccakLanes {
  static constexpr int kStreams = kCount;
  using Word = typename KeccakWord<kCount>::Type;

  // Left, by 1 to 63 bits.
  template <int kBits>
  static LIMBSLICE_INLINE Word rotate(Word a) {
    return a << kBits | a >> (64 - kBits);
  }
  static LIMBSLICE_INLINE Word xor3(Word a, Word b, Word c) { return a ^ (b ^ c); }
  static LIMBSLICE_INLINE Word chi(Word a, Word b, Word c) { return a ^ (~b & c); }
};

}  // namespace
}  // namespace limbslice
