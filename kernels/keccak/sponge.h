// SHA-3 and SHAKE (FIPS 202, sections 4 to 6), as tasks that share the lanes of one permutation.
//
// Every message here is a head of 32 bytes and then a tail. A hash's output is the start of its
// state.
#pragma once

#include <bit>
#include <concepts>
#include <span>

#include "kernels/keccak/permutation.h"

namespace limbslice {
namespace {

static_assert(std::endian::native == std::endian::little);

struct HashFunction {
  size_t rate;     // in bytes
  uint8_t suffix;  // the domain's bits, then the first bit of the padding
};

constexpr HashFunction kSha3With256Bits = {136, 0x06};
constexpr HashFunction kSha3With512Bits = {72, 0x06};
constexpr HashFunction kShake128 = {168, 0x1f};
constexpr HashFunction kShake256 = {136, 0x1f};

constexpr size_t kHeadSize = 32;

// `offer` puts up to `room` states in `lanes` and returns how many: with room, none only when the
// task is done. `collect` follows their permutation.
template <class Task>
concept HashTask = requires(Task task, KeccakState** lanes, int room) {
  { task.offer(lanes, room) } -> std::same_as<int>;
  task.collect();
};

struct NoTask {
  static int offer(KeccakState** /*lanes*/, int /*room*/) { return 0; }
  static void collect() {}
};

// Completes `task`. Meanwhile `filler` advances in the lanes that would be idle.
template <class Keccak, HashTask Task, HashTask Filler = NoTask>
LIMBSLICE_INLINE void complete(Task& task, Filler&& filler = {}) {
  KeccakState* lanes[Keccak::kStreams] = {};
  while (int used = task.offer(lanes, Keccak::kStreams)) {
    if constexpr (Keccak::kStreams > 1) used += filler.offer(lanes + used, Keccak::kStreams - used);
    Keccak::permute(lanes, used);
    task.collect();
    filler.collect();
  }
}

// In pieces, since GCC would clear 200 bytes with `rep stos`, which is slow to start.
LIMBSLICE_INLINE void begin_message(KeccakState& state, const uint8_t head[kHeadSize]) {
  __builtin_memcpy(state.words, head, kHeadSize);
  LIMBSLICE_UNROLL
  for (int i = kHeadSize / 8; i < 25; i++) state.words[i] = 0;
}

LIMBSLICE_INLINE void pad(KeccakState& state, HashFunction function, size_t end) {
  state.words[end / 8] ^= uint64_t{function.suffix} << end % 8 * 8;
  state.words[function.rate / 8 - 1] ^= uint64_t{1} << 63;
}

// For a message that fits in one block.
LIMBSLICE_INLINE void absorb_short(KeccakState& state, HashFunction function,
                                   const uint8_t head[kHeadSize], std::span<const uint8_t> tail) {
  begin_message(state, head);
  __builtin_memcpy(state.bytes() + kHeadSize, tail.data(), tail.size());
  pad(state, function, kHeadSize + tail.size());
}

// States that `absorb_short` has filled, and that need one permutation each.
template <int kCount>
struct ShortHashes {
  KeccakState states[kCount];
  int offered = 0;

  LIMBSLICE_INLINE int offer(KeccakState** lanes, int room) {
    const int count = smaller(room, kCount - offered);
    for (int i = 0; i < count; i++) lanes[i] = &states[offered++];
    return count;
  }
  static void collect() {}
};

// A message of any number of blocks. The size of its tail is a multiple of 8.
template <HashFunction kFunction>
class LongHash {
 public:
  LongHash(const uint8_t head[kHeadSize], std::span<const uint8_t> tail) : rest_(tail) {
    begin_message(state_, head);
  }

  LIMBSLICE_INLINE int offer(KeccakState** lanes, int room) {
    if (room == 0 || is_padded_) return 0;
    size_t end = start_;
    for (; end < kFunction.rate && !rest_.empty(); end += 8, rest_ = rest_.subspan(8)) {
      uint64_t word;
      __builtin_memcpy(&word, rest_.data(), 8);
      state_.words[end / 8] ^= word;
    }
    start_ = 0;
    is_padded_ = end < kFunction.rate;
    if (is_padded_) pad(state_, kFunction, end);
    lanes[0] = &state_;
    return 1;
  }
  static void collect() {}

  const uint8_t* output() { return state_.bytes(); }

 private:
  KeccakState state_;
  std::span<const uint8_t> rest_;
  size_t start_ = kHeadSize;  // of the free part of the next block
  bool is_padded_ = false;
};

}  // namespace
}  // namespace limbslice
