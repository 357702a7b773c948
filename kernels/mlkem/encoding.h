// Coefficients as fields of kBits bits (FIPS 203, section 4.2.1), one vector at a time.
//
// `vector` counts from the start of `bytes`, and may run on through several polynomials.
#pragma once

#include "kernels/mlkem/residues.h"

namespace limbslice::mlkem {
namespace {

// ByteDecode, without the reduction modulo q.
template <class Isa, int kBits>
LIMBSLICE_INLINE Residues<Isa, (1 << kBits) - 1> decode(const uint8_t* bytes, int vector) {
  constexpr auto kToTop = Isa::template tabulate<typename Isa::Vector>(
      [](int lane) { return 1 << (16 - kBits - lane * kBits % 8); });
  const auto windows = Isa::template load_fields<kBits>(bytes + vector * (Isa::kLanes / 8 * kBits));
  return {windows * kToTop >> (16 - kBits)};
}

// ByteEncode, of lanes below 2^kBits.
template <class Isa, int kBits>
LIMBSLICE_INLINE void encode(uint8_t* bytes, int vector, typename Isa::Vector fields) {
  constexpr auto kWeights =
      Isa::template tabulate<typename Isa::Vector>([](int lane) { return 1 << lane % 2 * kBits; });
  const auto quads = typename Isa::Quads(Isa::multiply_pairs(fields, kWeights));
  Isa::template store_fields<kBits>(bytes + vector * (Isa::kLanes / 8 * kBits),
                                    (quads & 0xffff'ffff) | quads >> 32 << 2 * kBits);
}

// Compress: round(2^kBits x / q) mod 2^kBits, without a division.
template <int kBits, class Isa, int kBound>
LIMBSLICE_INLINE typename Isa::Vector compress(Residues<Isa, kBound> a) {
  using Vector = typename Isa::Vector;
  constexpr uint16_t kRatio = ((1 << (13 + kBits)) + kQ / 2) / kQ;
  const Residues<Isa, kLaneLimit / 8> x = reduce(a);
  // The floor of a value within 1/4 of the quotient: the answer, or one less.
  const Vector estimate = Isa::multiply_high(x.lanes << 3, Vector{} + kRatio);
  const Vector remainder = (x.lanes << kBits) - estimate * kQ;
  return (estimate - sign_mask<Isa>(kQ / 2 - remainder)) & ((1 << kBits) - 1);
}

// ByteDecode, then Decompress: round(q y / 2^kBits).
template <class Isa, int kBits>
LIMBSLICE_INLINE Residues<Isa, kQ - 1> decompress(const uint8_t* bytes, int vector) {
  const auto y = decode<Isa, kBits>(bytes, vector).lanes;
  const auto doubled = Isa::multiply_high(y << (15 - kBits), typename Isa::Vector{} + 4 * kQ);
  return {(doubled + 1) >> 1};
}

// The modulus check of section 7.2, on kRank polynomials.
template <class Isa>
LIMBSLICE_INLINE bool is_reduced(const uint8_t* bytes) {
  typename Isa::Vector margins = {};
  for (int vector = 0; vector < kRank * kVectors<Isa>; vector++) {
    margins |= kQ - 1 - decode<Isa, 12>(bytes, vector).lanes;
  }
  const auto negative = typename Isa::Quads(margins >> 15);
  uint64_t any = 0;
  LIMBSLICE_UNROLL
  for (int i = 0; i < Isa::kLanes / 4; i++) any |= negative[i];
  return (mask_if_zero(any) & 1) != 0;
}

}  // namespace
}  // namespace limbslice::mlkem
