// The number-theoretic transform and its inverse (FIPS 203, algorithms 9 and 10). Inputs and
// outputs are in the standard's order.
//
// The two coefficients of a pair always move together. Each of the seven layers joins the pairs
// whose numbers differ in one bit, from the top bit down. Once those share a vector, neighbouring
// vectors are zipped before each layer, so that a butterfly still takes two whole vectors.
#pragma once

#include "kernels/mlkem/residues.h"

namespace limbslice::mlkem {
namespace {

constexpr int kLayers = 7;

// zeta^i, for the 256th root of unity zeta = 17.
constexpr auto kZetaPowers = [] {
  std::array<int, 256> powers{1};
  for (int i = 1; i < 256; i++) powers[i] = powers[i - 1] * 17 % kQ;
  return powers;
}();

constexpr int reverse_7_bits(int value) {
  int reversed = 0;
  for (int bit = 0; bit < 7; bit++) reversed |= (value >> bit & 1) << (6 - bit);
  return reversed;
}

// Which pairs meet in each layer, in vectors of kPairs pairs.
template <int kPairs>
struct NttLayout {
  // For each place in two neighbouring vectors, the place that it is filled from.
  using Shuffle = std::array<int, 2 * kPairs>;

  static constexpr Shuffle shuffle_of(auto source) {
    Shuffle shuffle{};
    for (int place = 0; place < 2 * kPairs; place++) shuffle[place] = source(place);
    return shuffle;
  }

  static constexpr Shuffle inverse_of(const Shuffle& shuffle) {
    Shuffle inverse{};
    for (int place = 0; place < 2 * kPairs; place++) inverse[shuffle[place]] = place;
    return inverse;
  }

  // A block is 128 bits, or four pairs. Moves between blocks cost more than moves within them.
  static constexpr Shuffle zip_blocks() {
    return shuffle_of([](int i) { return i / 4 % 2 * kPairs + i / 8 * 4 + i % 4; });
  }
  static constexpr Shuffle zip_within_blocks() {
    return shuffle_of(
        [](int i) { return i % 2 * kPairs + i % kPairs / 4 * 4 + i / kPairs * 2 + i % 4 / 2; });
  }

  // "Layer 7" is the return to the standard's order: each zip rotates some bits of the place, and
  // one more of each kind completes both rotations.
  static constexpr Shuffle shuffle_before(int layer) {
    if (layer == kLayers) {
      return shuffle_of([](int i) { return zip_within_blocks()[zip_blocks()[i]]; });
    }
    if (64 >> layer >= kPairs) return shuffle_of([](int i) { return i; });
    return 64 >> layer >= 4 ? zip_blocks() : zip_within_blocks();
  }

  // Butterfly i takes vector first(layer, i), and the one that is distance(layer) after it.
  static constexpr int distance(int layer) { return larger((64 >> layer) / kPairs, 1); }
  static constexpr int first(int layer, int i) { return 2 * i - i % distance(layer); }

  // The power of zeta for each pair of each butterfly.
  static constexpr std::array<int, 64> exponents(int layer) {
    Shuffle origin = shuffle_before(0);
    for (int earlier = 1; earlier <= layer; earlier++) {
      const Shuffle step = shuffle_before(earlier);
      origin = shuffle_of([&](int i) { return origin[step[i]]; });
    }
    std::array<int, 64> all{};
    for (int i = 0; i < 64; i++) {
      const int pair = first(layer, i / kPairs) * kPairs + origin[i % kPairs];
      all[i] = reverse_7_bits((128 + pair) >> (kLayers - layer));
    }
    return all;
  }
};

template <class Isa>
class Ntt {
 public:
  // The bounds that callers work with. The compiler checks them against the layers.
  using Input = Polynomial<Isa, kQ>;
  using Transformed = Polynomial<Isa, 17000>;
  using Product = Polynomial<Isa, 2500>;
  using Output = Polynomial<Isa, 16000>;

  static LIMBSLICE_NOINLINE void forward(Transformed& out, const Input& f) {
    forward_from<0>(out, f);
  }

  // 128 times the inverse. The division is made in products.h, where it is free.
  static LIMBSLICE_NOINLINE void backward(Output& out, const Product& f) {
    backward_from<kLayers - 1>(out, f);
  }

 private:
  static constexpr int kPairs = Isa::kLanes / 2;
  static constexpr int kButterflies = kVectors<Isa> / 2;
  using Layout = NttLayout<kPairs>;

  template <int kLayer, int kSign>
  static constexpr auto kTwiddles = [] {
    const auto exponents = Layout::exponents(kLayer);
    std::array<Factor<Isa>, kButterflies> factors{};
    for (int i = 0; i < kButterflies; i++) {
      factors[i] = Factor<Isa>::of(
          [&](int lane) { return kZetaPowers[kSign * exponents[i * kPairs + lane / 2] & 255]; });
    }
    return factors;
  }();

  // As floats, for which x86 has more shuffles of two vectors.
  template <auto kShuffle, class Vector>
  static LIMBSLICE_INLINE void shuffle(Vector& a, Vector& b) {
    using Floats = typename VectorOf<float, kPairs>::Type;
    const auto x = Floats(a), y = Floats(b);
    [&]<int... kPlace>(std::integer_sequence<int, kPlace...>) LIMBSLICE_ALWAYS {
      a = Vector(__builtin_shufflevector(x, y, kShuffle[kPlace]...));
      b = Vector(__builtin_shufflevector(x, y, kShuffle[kPairs + kPlace]...));
    }(std::make_integer_sequence<int, kPairs>());
  }

  template <int kLayer, int kBound>
  static LIMBSLICE_INLINE void forward_from(Transformed& out, const Polynomial<Isa, kBound>& f) {
    constexpr auto& kZetas = kTwiddles<kLayer, 1>;
    Polynomial<Isa, decltype(f[0] + f[0] * kZetas[0])::kBound> next;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kButterflies; i++) {
      const int low = Layout::first(kLayer, i), high = low + Layout::distance(kLayer);
      const auto t = f[high] * kZetas[i];
      auto a = f[low] + t, b = f[low] - t;
      shuffle<Layout::shuffle_before(kLayer + 1)>(a.lanes, b.lanes);
      if constexpr (kLayer + 1 < kLayers) {
        next[low] = a, next[high] = b;
      } else {
        out[low] = a, out[high] = b;
      }
    }
    if constexpr (kLayer + 1 < kLayers) forward_from<kLayer + 1>(out, next);
  }

  // A sum doubles in each layer, and is reduced only if the next layer could overflow.
  template <int kBound>
  static LIMBSLICE_INLINE auto with_headroom(Residues<Isa, kBound> a) {
    if constexpr (2 * kBound > kLaneLimit) {
      return reduce(a);
    } else {
      return a;
    }
  }

  template <int kLayer, int kBound>
  static LIMBSLICE_INLINE void backward_from(Output& out, const Polynomial<Isa, kBound>& f) {
    constexpr auto& kZetas = kTwiddles<kLayer, -1>;
    Polynomial<Isa, decltype(with_headroom(f[0] + f[0]))::kBound> next;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kButterflies; i++) {
      const int low = Layout::first(kLayer, i), high = low + Layout::distance(kLayer);
      auto a = f[low], b = f[high];
      shuffle<Layout::inverse_of(Layout::shuffle_before(kLayer + 1))>(a.lanes, b.lanes);
      if constexpr (kLayer > 0) {
        next[low] = with_headroom(a + b), next[high] = (a - b) * kZetas[i];
      } else {
        out[low] = with_headroom(a + b), out[high] = (a - b) * kZetas[i];
      }
    }
    if constexpr (kLayer > 0) backward_from<kLayer - 1>(out, next);
  }
};

}  // namespace
}  // namespace limbslice::mlkem
