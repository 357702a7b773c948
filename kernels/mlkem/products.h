// Inner products of transformed polynomials (FIPS 203, algorithms 11 and 12).
//
// For one pair, (a0 + a1 X)(b0 + b1 X) = (a0 b0 + a1 b1 gamma) + (a0 b1 + a1 b0) X.
#pragma once

#include "kernels/mlkem/ntt.h"

namespace limbslice::mlkem {
namespace {

constexpr int kInverseOf128 = 3303;
static_assert(kInverseOf128 * 128 % kQ == 1);

// One vector from each of kRank polynomials b, ready to be multiplied by several rows. The
// products come out times kScale.
template <class Isa, int kScale>
class Column {
 public:
  LIMBSLICE_INLINE Column(const typename Ntt<Isa>::Transformed (&b)[kRank], int vector) {
    constexpr auto kPlain = Factor<Isa>::of([](int) { return kScaleTimesRadix; });
    LIMBSLICE_UNROLL
    for (int j = 0; j < kRank; j++) {
      twisted_[j] = b[j][vector] * kTwists[vector];
      swapped_[j] = b[j][vector] * kPlain;
      const auto pairs = typename Isa::Pairs(swapped_[j].lanes);
      swapped_[j].lanes = typename Isa::Vector(pairs << 16 | pairs >> 16);
    }
  }

  // row(j) gives the same vector of the row's polynomial j.
  LIMBSLICE_INLINE auto times(auto row) const {
    const auto a0 = row(0), a1 = row(1), a2 = row(2);
    const auto sum = [&](const Scaled(&b)[kRank]) LIMBSLICE_ALWAYS {
      return multiply_pairs(a0, b[0]) + multiply_pairs(a1, b[1]) + multiply_pairs(a2, b[2]);
    };
    return interleave_over_radix(sum(twisted_), sum(swapped_));
  }

 private:
  using Scaled = Residues<Isa, 2100>;
  static constexpr int kScaleTimesRadix = kScale * kRadix % kQ;

  static constexpr auto kTwists = [] {
    std::array<Factor<Isa>, kVectors<Isa>> factors{};
    for (int vector = 0; vector < kVectors<Isa>; vector++) {
      factors[vector] = Factor<Isa>::of([&](int lane) {
        const int gamma = kZetaPowers[2 * reverse_7_bits((vector * Isa::kLanes + lane) / 2) + 1];
        return kScaleTimesRadix * (lane % 2 == 0 ? 1 : gamma) % kQ;
      });
    }
    return factors;
  }();

  Scaled twisted_[kRank];  // b0, b1 gamma
  Scaled swapped_[kRank];  // b1, b0
};

}  // namespace
}  // namespace limbslice::mlkem
