// What the arithmetic asks of an instruction set, and the moves in and out of its lanes.
#pragma once

#include <concepts>

#include "kernels/scalar/uint.h"

namespace limbslice {
namespace {

// A vector type, and the instructions on it. Vector has the C operators on kLanes 64-bit lanes, and
// a mask is all ones or zero in each. A field also calls the multiplications of its representation.
template <class I>
concept LaneIsa = I::kLanes >= 1 && requires(typename I::Vector mask, typename I::Vector a) {
  { I::splat(uint64_t{}) } -> std::same_as<typename I::Vector>;
  { I::select(mask, a, a) } -> std::same_as<typename I::Vector>;  // the first where mask is set
};

// One that can also look up a secret index, which a scalar multiplication needs. Block is its
// widest register, and pick(row) is row[index] in each lane.
template <class I>
concept LookupIsa = LaneIsa<I> && requires(typename I::Vector index, const uint64_t* row) {
  { I::mask_from_bit(index) } -> std::same_as<typename I::Vector>;
  { I::block_mask_if_equal(index, 0) } -> std::same_as<typename I::Block>;
  { typename I::template Selector<16>(index).pick(row) } -> std::same_as<typename I::Vector>;
};

// An integer of N words in each lane.
template <class Isa, int N = 4>
struct Words {
  typename Isa::Vector word[N];

  // Bits [offset, offset + width) for width < 64; those outside [0, 64 N) read as zero.
  [[nodiscard]] LIMBSLICE_INLINE typename Isa::Vector bits(int offset, int width) const {
    if (offset < 0) return (word[0] << -offset) & low_mask(width);
    const int index = offset / 64;
    const int shift = offset % 64;
    if (index >= N) return Isa::splat(0);
    auto value = word[index] >> shift;
    if (shift + width > 64 && index + 1 < N) value = value | word[index + 1] << (64 - shift);
    return value & low_mask(width);
  }
};

template <class Isa>
LIMBSLICE_INLINE typename Isa::Vector load_lanes(const uint64_t (&lanes)[Isa::kLanes]) {
  typename Isa::Vector vector;
  __builtin_memcpy(&vector, lanes, sizeof vector);
  return vector;
}

template <class Isa>
LIMBSLICE_INLINE void store_lanes(uint64_t (&lanes)[Isa::kLanes],
                                  const typename Isa::Vector& vector) {
  __builtin_memcpy(lanes, &vector, sizeof vector);
}

// Lane i gets value_of(i).
template <class Isa>
LIMBSLICE_INLINE typename Isa::Vector gather_lanes(auto value_of) {
  uint64_t lanes[Isa::kLanes];
  for (int lane = 0; lane < Isa::kLanes; lane++) lanes[lane] = value_of(lane);
  return load_lanes<Isa>(lanes);
}

// Lane i gets the Uint value_of(i).
template <class Isa>
LIMBSLICE_INLINE auto gather_words(auto value_of) {
  constexpr int kWords = decltype(value_of(0))::kWords;
  uint64_t lanes[kWords][Isa::kLanes];
  for (int lane = 0; lane < Isa::kLanes; lane++) {
    const Uint<kWords> value = value_of(lane);
    for (int i = 0; i < kWords; i++) lanes[i][lane] = value.word[i];
  }
  Words<Isa, kWords> words;
  LIMBSLICE_UNROLL
  for (int i = 0; i < kWords; i++) words.word[i] = load_lanes<Isa>(lanes[i]);
  return words;
}

template <class Isa, int N>
LIMBSLICE_INLINE Words<Isa, N> splat_words(const Uint<N>& a) {
  Words<Isa, N> words;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) words.word[i] = Isa::splat(a.word[i]);
  return words;
}

template <class Isa>
LIMBSLICE_INLINE void swap_words_if(const typename Isa::Vector& mask, Words<Isa>& a,
                                    Words<Isa>& b) {
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) {
    const auto old_a = a.word[i];
    a.word[i] = Isa::select(mask, b.word[i], old_a);
    b.word[i] = Isa::select(mask, old_a, b.word[i]);
  }
}

// One coordinate of a table entry. Tables hold a row for each word, with a column for each entry.
template <class Isa, int N, int kEntries>
LIMBSLICE_INLINE Words<Isa, N> pick_words(const auto& selector,
                                          const uint64_t (&rows)[N][kEntries]) {
  Words<Isa, N> words;
  LIMBSLICE_UNROLL
  for (int i = 0; i < N; i++) words.word[i] = selector.pick(rows[i]);
  return words;
}

// table[index].*member in each lane, where entries are structs of vectors. Reads them all.
template <class Isa, int kEntries, class Entry, class Member>
LIMBSLICE_INLINE Member pick_member(const Entry* table, Member Entry::* member,
                                    const typename Isa::Vector& index) {
  using Block = typename Isa::Block;
  struct Blocks {
    Block block[sizeof(Member) / sizeof(Block)];
  } found = {};
  for (int i = 0; i < kEntries; i++) {
    const Block mask = Isa::block_mask_if_equal(index, i);
    const auto* bytes = reinterpret_cast<const char*>(&(table[i].*member));
    LIMBSLICE_UNROLL
    for (size_t k = 0; k < sizeof(Member) / sizeof(Block); k++) {
      Block block;
      __builtin_memcpy(&block, bytes + k * sizeof block, sizeof block);
      found.block[k] |= block & mask;
    }
  }
  return __builtin_bit_cast(Member, found);
}

// A Selector for an Isa whose permute(chunk, index) chooses among kChunk entries. When all lanes
// have one index (kUniform), the chunks can be narrowed down first, for a single permutation.
template <class Isa, int kEntries, bool kUniform = false>
class TreeSelector {
 public:
  using Vector = typename Isa::Vector;

  LIMBSLICE_INLINE explicit TreeSelector(const Vector& index)
      : permutation_(Isa::permutation(index)) {
    LIMBSLICE_UNROLL
    for (int level = 0; Isa::kChunk << level < kEntries; level++) {
      upper_[level] = Isa::mask_from_bit((index >> (level + __builtin_ctz(Isa::kChunk))) & 1);
    }
  }

  [[nodiscard]] LIMBSLICE_INLINE Vector pick(const uint64_t* row) const {
    if constexpr (kUniform) {
      return Isa::permute(narrow<kEntries>(row), permutation_);
    } else {
      return narrow<kEntries>(row);
    }
  }

 private:
  template <int kCount>
  [[nodiscard]] LIMBSLICE_INLINE Vector narrow(const uint64_t* row) const {
    if constexpr (kCount == Isa::kChunk && kUniform) {
      return Isa::load_chunk(row);
    } else if constexpr (kCount == Isa::kChunk) {
      return Isa::permute(Isa::load_chunk(row), permutation_);
    } else {
      return Isa::select(upper_[__builtin_ctz(kCount / Isa::kChunk) - 1],
                         narrow<kCount / 2>(row + kCount / 2), narrow<kCount / 2>(row));
    }
  }

  Vector permutation_;
  Vector upper_[larger(1, __builtin_ctz(kEntries / Isa::kChunk))];
};

}  // namespace
}  // namespace limbslice
