// The matrix and the noise, from their seeds (FIPS 203, section 4.2.2).
#pragma once

#include "kernels/keccak/sponge.h"
#include "kernels/mlkem/encoding.h"

namespace limbslice::mlkem {
namespace {

using Matrix = int16_t[kRank][kRank][kDegree];

// SampleNTT (algorithm 7) for every entry, as a HashTask. Its time depends on rho, which is
// public. An entry usually needs three blocks, and waits in line again until it is full.
template <class Isa>
class MatrixSampler {
 public:
  MatrixSampler(Matrix& matrix, const uint8_t rho[32]) {
    for (uint8_t i = 0; i < kRank; i++) {
      for (uint8_t j = 0; j < kRank; j++) {
        Entry& entry = entries_[kRank * i + j];
        const uint8_t position[] = {j, i};
        absorb_short(entry.state, kShake128, rho, position);
        entry.next = matrix[i][j];
        entry.missing = kDegree;
        line_[end_++] = &entry;
      }
    }
  }

  LIMBSLICE_INLINE int offer(KeccakState** lanes, int room) {
    offered_ = smaller(room, static_cast<int>(end_ - front_));
    for (int i = 0; i < offered_; i++) lanes[i] = &line_[(front_ + i) % kLineSize]->state;
    return offered_;
  }

  LIMBSLICE_NOINLINE void collect() {
    for (int i = 0; i < offered_; i++) {
      Entry* entry = line_[front_++ % kLineSize];
      take_block_var(*entry);
      if (entry->missing != 0) line_[end_++ % kLineSize] = entry;
    }
  }

 private:
  static constexpr size_t kCandidates = kShake128.rate * 8 / 12;  // in a block
  static constexpr size_t kLineSize = 16;

  struct Entry {
    KeccakState state;
    int16_t* next;
    size_t missing;
  };

  static LIMBSLICE_INLINE void take_block_var(Entry& entry) {
    int16_t spare[kCandidates];
    const bool fits = entry.missing >= kCandidates;
    int16_t* out = fits ? entry.next : spare;
    size_t count = 0;
    LIMBSLICE_UNROLL
    for (size_t offset = 0; offset < kShake128.rate; offset += 24) {
      count += Isa::keep_reduced_var(out + count, entry.state.bytes() + offset);
    }
    if (!fits) {
      count = opaque(count < entry.missing ? count : entry.missing);  // or GCC picks `rep movs`
      __builtin_memcpy(entry.next, spare, count * sizeof *spare);
    }
    entry.next += count;
    entry.missing -= count;
  }

  Entry entries_[kRank * kRank];
  Entry* line_[kLineSize];
  size_t front_ = 0, end_ = 0;
  int offered_ = 0;
};

// PRF(seed, n) for each n below kCount, as a HashTask.
template <class Isa, uint8_t kCount>
struct Noise : ShortHashes<kCount> {
  explicit Noise(const uint8_t seed[32]) {
    for (uint8_t n = 0; n < kCount; n++) absorb_short(this->states[n], kShake256, seed, {&n, 1});
  }

  // One vector of SamplePolyCBD (algorithm 8) with eta = 2, once the task is complete.
  LIMBSLICE_INLINE Residues<Isa, 2> sample(int n, int vector) {
    const auto bits = decode<Isa, 4>(this->states[n].bytes(), vector).lanes;
    const auto sums = bits - (bits >> 1 & 5);  // of each two bits
    return {(sums & 3) - (sums >> 2)};
  }
};

}  // namespace
}  // namespace limbslice::mlkem
