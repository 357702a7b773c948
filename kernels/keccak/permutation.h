// Keccak-f[1600] (FIPS 202, section 3), on several states at once.
#pragma once

#include <array>
#include <utility>

#include "kernels/keccak/lanes.h"

namespace limbslice {
namespace {

// The standard's lane (x, y) is word x + 5y. Here "lane" always means a vector's.
struct KeccakState {
  uint64_t words[25];

  uint8_t* bytes() { return reinterpret_cast<uint8_t*>(words); }
};

// Algorithms 5 and 6.
constexpr auto kRoundConstants = [] {
  std::array<uint64_t, 24> constants{};
  unsigned bits = 1;
  for (uint64_t& constant : constants) {
    for (int j = 0; j < 7; j++) {
      constant |= uint64_t{bits & 1} << ((1 << j) - 1);
      bits = bits << 1 ^ (bits >> 7) * 0x171;  // x^8 + x^6 + x^5 + x^4 + 1
    }
  }
  return constants;
}();

// Algorithm 2.
constexpr auto kRhoOffsets = [] {
  std::array<int, 25> offsets{};
  for (int t = 0, x = 1, y = 0; t < 24; t++) {
    offsets[x + 5 * y] = (t + 1) * (t + 2) / 2 % 64;
    x = std::exchange(y, (2 * x + 3 * y) % 5);
  }
  return offsets;
}();

template <class Lanes>
class KeccakPermutation {
 public:
  static constexpr int kStreams = Lanes::kStreams;

  // Takes 1 to kStreams states. Spare lanes repeat the last one.
  static LIMBSLICE_NOINLINE void run(KeccakState* const* states, int count) {
    if constexpr (kStreams == 1) {
      rounds(states[0]->words);
    } else {
      uint64_t* words[kStreams];
      LIMBSLICE_UNROLL
      for (int lane = 0; lane < kStreams; lane++) {
        words[lane] = states[smaller(lane, count - 1)]->words;
      }
      Word a[25];
      gather(a, words);
      rounds(a);
      scatter(words, a);
    }
  }

 private:
  using Word = typename Lanes::Word;

  static LIMBSLICE_INLINE void rounds(Word* a) {
    Word b[25];
    for (int i = 0; i < 24; i += 2) {
      round(b, a, kRoundConstants[i]);
      keep_in_memory(b);
      round(a, b, kRoundConstants[i + 1]);
      keep_in_memory(a);
    }
  }

  // A state does not fit in the general registers, and compilers that try to keep it there spill
  // more than this does.
  static LIMBSLICE_INLINE void keep_in_memory(Word* state) {
    if constexpr (kStreams == 1) __asm__ volatile("" : : "r"(state) : "memory");
  }

  static LIMBSLICE_INLINE void round(Word* out, const Word* a, uint64_t constant) {
    Word parity[5], rotated[5];
    LIMBSLICE_UNROLL
    for (int x = 0; x < 5; x++) {
      parity[x] = Lanes::xor3(a[x + 20], a[x + 15], Lanes::xor3(a[x + 10], a[x + 5], a[x]));
      rotated[x] = Lanes::template rotate<1>(parity[x]);
    }
    row<0>(out, a, parity, rotated);
    out[0] ^= constant;
    row<1>(out, a, parity, rotated);
    row<2>(out, a, parity, rotated);
    row<3>(out, a, parity, rotated);
    row<4>(out, a, parity, rotated);
  }

  template <int y>
  static LIMBSLICE_INLINE void row(Word* out, const Word* a, const Word* parity,
                                   const Word* rotated) {
    const Word b[5] = {moved<0, y>(a, parity, rotated), moved<1, y>(a, parity, rotated),
                       moved<2, y>(a, parity, rotated), moved<3, y>(a, parity, rotated),
                       moved<4, y>(a, parity, rotated)};
    LIMBSLICE_UNROLL
    for (int x = 0; x < 5; x++) out[x + 5 * y] = Lanes::chi(b[x], b[(x + 1) % 5], b[(x + 2) % 5]);
  }

  // Word (x, y) after theta, rho and pi.
  template <int x, int y>
  static LIMBSLICE_INLINE Word moved(const Word* a, const Word* parity, const Word* rotated) {
    constexpr int kColumn = (x + 3 * y) % 5;
    constexpr int kFrom = kColumn + 5 * x;
    const Word word = Lanes::xor3(a[kFrom], parity[(kColumn + 4) % 5], rotated[(kColumn + 1) % 5]);
    if constexpr (kFrom == 0) {
      return word;
    } else {
      return Lanes::template rotate<kRhoOffsets[kFrom]>(word);
    }
  }

  static LIMBSLICE_INLINE void gather(Word* a, uint64_t* const* words) {
    LIMBSLICE_UNROLL
    for (int first = 0; first < 24; first += kStreams) {
      Word square[kStreams];
      LIMBSLICE_UNROLL
      for (int i = 0; i < kStreams; i++) __builtin_memcpy(&square[i], words[i] + first, sizeof *a);
      transpose(square, std::make_index_sequence<kStreams>());
      LIMBSLICE_UNROLL
      for (int i = 0; i < kStreams; i++) a[first + i] = square[i];
    }
    Word last = {};
    LIMBSLICE_UNROLL
    for (int lane = 0; lane < kStreams; lane++) last[lane] = words[lane][24];
    a[24] = last;
  }

  static LIMBSLICE_INLINE void scatter(uint64_t* const* words, const Word* a) {
    LIMBSLICE_UNROLL
    for (int first = 0; first < 24; first += kStreams) {
      Word square[kStreams];
      LIMBSLICE_UNROLL
      for (int i = 0; i < kStreams; i++) square[i] = a[first + i];
      transpose(square, std::make_index_sequence<kStreams>());
      LIMBSLICE_UNROLL
      for (int i = 0; i < kStreams; i++) __builtin_memcpy(words[i] + first, &square[i], sizeof *a);
    }
    LIMBSLICE_UNROLL
    for (int lane = 0; lane < kStreams; lane++) words[lane][24] = a[24][lane];
  }

  // Each step swaps one bit of the row's number with that bit of the lane's.
  template <size_t kBit = 1, size_t... kLane>
  static LIMBSLICE_INLINE void transpose(Word* rows, std::index_sequence<kLane...> lanes) {
    LIMBSLICE_UNROLL
    for (int i = 0; i < kStreams; i++) {
      if ((i & kBit) != 0) continue;
      const Word a = rows[i], b = rows[i + kBit];
      rows[i] = __builtin_shufflevector(a, b, (kLane & kBit ? kStreams + kLane - kBit : kLane)...);
      rows[i + kBit] =
          __builtin_shufflevector(a, b, (kLane & kBit ? kStreams + kLane : kLane + kBit)...);
    }
    if constexpr (2 * kBit < kStreams) transpose<2 * kBit>(rows, lanes);
  }
};

// An instruction set's two permutations. The narrow one is the cheaper, where it has room.
template <class Narrow, class Wide = Narrow>
struct Keccak {
  static constexpr int kStreams = Wide::kStreams;

  static LIMBSLICE_INLINE void permute(KeccakState* const* states, int count) {
    if (count <= Narrow::kStreams) return KeccakPermutation<Narrow>::run(states, count);
    KeccakPermutation<Wide>::run(states, count);
  }
};

}  // namespace
}  // namespace limbslice
