// A vector of 16-bit coefficients, and the functions on it that differ between instruction sets.
#pragma once

#include <utility>

#include "kernels/compiler.h"

namespace limbslice::mlkem {
namespace {

constexpr int kQ = 3329;
constexpr int kDegree = 256;
constexpr int kRank = 3;  // the standard's k

template <class Element, int kCount>
struct VectorOf {
  // GCC drops a dependent vector size from an alias declaration.
  typedef Element Type __attribute__((vector_size(sizeof(Element) * kCount)));
};

// Plain C++. An instruction set derives from it, and replaces the functions that it does better.
template <int kCount>
struct Lanes {
  static constexpr int kLanes = kCount;
  using Vector = typename VectorOf<uint16_t, kLanes>::Type;  // unsigned, so that arithmetic wraps
  using Signed = typename VectorOf<int16_t, kLanes>::Type;
  using Pairs = typename VectorOf<uint32_t, kLanes / 2>::Type;
  using Quads = typename VectorOf<uint64_t, kLanes / 4>::Type;

  // The high halves of the signed products.
  static LIMBSLICE_INLINE Vector multiply_high(Vector a, Vector b) {
    return Vector(even(a) * even(b) >> 16 | (odd(a) * odd(b) & 0xffff'0000));
  }

  // a[2i] b[2i] + a[2i + 1] b[2i + 1], signed.
  static LIMBSLICE_INLINE Pairs multiply_pairs(Vector a, Vector b) {
    return even(a) * even(b) + odd(a) * odd(b);
  }

  // Reads kLanes fields of kBits bits. A lane starts with the byte in which its field starts, and
  // holds the whole field.
  template <int kBits>
  static LIMBSLICE_INLINE Vector load_fields(const uint8_t* bytes) {
    return tabulate<Vector>([bytes](int lane) LIMBSLICE_ALWAYS {
      uint16_t window = 0;
      __builtin_memcpy(&window, bytes + lane * kBits / 8, kBits > 8 ? 2 : 1);
      return window;
    });
  }

  // Writes the 4 kBits bits of each quad, end to end. Its other bits are zero.
  template <int kBits>
  static LIMBSLICE_INLINE void store_fields(uint8_t* bytes, Quads quads) {
    LIMBSLICE_UNROLL
    for (int i = 0; i < kLanes / 8; i++) {
      const uint64_t low = quads[2 * i] | quads[2 * i + 1] << 4 * kBits;
      const uint64_t high = quads[2 * i + 1] >> (64 - 4 * kBits);
      __builtin_memcpy(bytes + i * kBits, &low, smaller(kBits, 8));
      if constexpr (kBits > 8) __builtin_memcpy(bytes + i * kBits + 8, &high, kBits - 8);
    }
  }

  // Of 16 fields of 12 bits, writes those below q and returns how many. `out` has room for 16.
  static LIMBSLICE_INLINE size_t keep_reduced_var(int16_t* out, const uint8_t bytes[24]) {
    size_t count = 0;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 16; i++) {
      uint16_t window;
      __builtin_memcpy(&window, bytes + i * 12 / 8, 2);
      const unsigned field = window >> i * 12 % 8 & 0xfff;
      out[count] = static_cast<int16_t>(field);
      count += field < kQ;
    }
    return count;
  }

  // The vector whose element i is element(i).
  template <class AnyVector>
  static constexpr LIMBSLICE_INLINE AnyVector tabulate(auto element) {
    using Element = std::remove_cvref_t<decltype(AnyVector{}[0])>;
    return [&]<int... kIndex>(std::integer_sequence<int, kIndex...>) LIMBSLICE_ALWAYS {
      return AnyVector{static_cast<Element>(element(kIndex))...};
    }(std::make_integer_sequence<int, sizeof(AnyVector) / sizeof(Element)>());
  }

 private:
  using SignedPairs = typename VectorOf<int32_t, kLanes / 2>::Type;

  static LIMBSLICE_INLINE Pairs odd(Vector a) { return Pairs(SignedPairs(a) >> 16); }
  static LIMBSLICE_INLINE Pairs even(Vector a) { return odd(Vector(Pairs(a) << 16)); }
};

}  // namespace
}  // namespace limbslice::mlkem
