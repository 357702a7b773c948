// Moves between the lanes of an element, for parallel formulas.
#pragma once

#include "kernels/field/element.h"

namespace limbslice {
namespace {

// Lane i of the result is lane kFrom[i] of a, counting on through b from 4.
template <int... kFrom, class F, int A, int B>
LIMBSLICE_INLINE auto shuffle(const Element<F, A>& a, const Element<F, B>& b) {
  Element<F, larger(A, B)> result;
  LIMBSLICE_UNROLL
  for (int i = 0; i < kLimbCount<F>; i++) {
    result.limbs.limb[i] = F::Isa::template shuffle<kFrom...>(a.limbs.limb[i], b.limbs.limb[i]);
  }
  return result;
}

template <int... kFrom, class F, int A>
LIMBSLICE_INLINE Element<F, A> shuffle(const Element<F, A>& a) {
  return shuffle<kFrom...>(a, a);
}

// factors * a + b, lane by lane.
template <int... kFactors, class F, int A, int B>
LIMBSLICE_INLINE auto scale_and_add(const Element<F, A>& a, const Element<F, B>& b) {
  if constexpr (F::kSigned) {
    constexpr int kLargest = ((kFactors * kFactors > 1) || ...) ? 2 : 1;
    static_assert(((kFactors * kFactors <= 4) && ...));
    return Element<F, F::sum_magnitude(kLargest * A, B)>{
        F::template scale_lanes_and_add<kFactors...>(a.limbs, b.limbs)};
  } else {
    static_assert(((kFactors * kFactors <= 1) && ...));
    return Element<F, F::difference_magnitude(B, A)>{
        F::template scale_lanes_and_add<A, kFactors...>(a.limbs, b.limbs)};
  }
}

// (b, a, d, c), and the same for any further lanes.
template <class F, int A>
LIMBSLICE_INLINE Element<F, A> swap_pairs(const Element<F, A>& abcd) {
  if constexpr (F::Isa::kLanes == 8) {
    return shuffle<1, 0, 3, 2, 5, 4, 7, 6>(abcd);
  } else {
    return shuffle<1, 0, 3, 2>(abcd);
  }
}

// (a + b, a - b, c + d, c - d), and the same for any further lanes.
template <class F, int A>
LIMBSLICE_INLINE auto hadamard(const Element<F, A>& abcd) {
  if constexpr (F::Isa::kLanes == 8) {
    return scale_and_add<1, -1, 1, -1, 1, -1, 1, -1>(abcd, swap_pairs(abcd));
  } else {
    return scale_and_add<1, -1, 1, -1>(abcd, swap_pairs(abcd));
  }
}

// The lanes hold these four values.
template <class F>
LIMBSLICE_NOINLINE Loaded<F> load_four(const U256& a, const U256& b, const U256& c, const U256& d) {
  const U256* values[4] = {&a, &b, &c, &d};
  return load<F>(gather_words<typename F::Isa>([&](int lane) { return *values[lane]; }));
}

template <class Isa>
LIMBSLICE_INLINE U256 first_lane(const Words<Isa>& words) {
  U256 value;
  LIMBSLICE_UNROLL
  for (int i = 0; i < 4; i++) {
    uint64_t lanes[Isa::kLanes];
    store_lanes<Isa>(lanes, words.word[i]);
    value.word[i] = lanes[0];
  }
  return value;
}

}  // namespace
}  // namespace limbslice
