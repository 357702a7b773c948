// Moves within each pair of adjacent lanes, for any even number of lanes.
#pragma once

#include <utility>

#include "kernels/field/shuffles.h"

namespace limbslice {
namespace {

// Lane i of the result is lane kFrom(i, lanes) of a, counting on through b.
template <auto kFrom, class F, int A, int B>
LIMBSLICE_INLINE auto shuffle_by(const Element<F, A>& a, const Element<F, B>& b) {
  return [&]<int... kLane>(std::integer_sequence<int, kLane...>) LIMBSLICE_ALWAYS {
    return shuffle<kFrom(kLane, F::Isa::kLanes)...>(a, b);
  }(std::make_integer_sequence<int, F::Isa::kLanes>());
}

constexpr int first_of_pair(int lane, int /*lanes*/) { return lane & ~1; }
constexpr int second_of_pair(int lane, int /*lanes*/) { return lane | 1; }
constexpr int other_of_pair(int lane, int /*lanes*/) { return lane ^ 1; }
constexpr int alternating(int lane, int lanes) { return lane + lane % 2 * lanes; }
constexpr int first_of_each_pair(int lane, int lanes) { return 2 * lane % lanes; }

LIMBSLICE_INLINE auto firsts(const auto& a) { return shuffle_by<first_of_pair>(a, a); }
LIMBSLICE_INLINE auto seconds(const auto& a) { return shuffle_by<second_of_pair>(a, a); }
LIMBSLICE_INLINE auto partners(const auto& a) { return shuffle_by<other_of_pair>(a, a); }
// The first lane of each pair from a, and the second from b.
LIMBSLICE_INLINE auto pair(const auto& a, const auto& b) { return shuffle_by<alternating>(a, b); }
// The pairs' first lanes, side by side and then repeated.
LIMBSLICE_INLINE auto packed_firsts(const auto& a) { return shuffle_by<first_of_each_pair>(a, a); }

}  // namespace
}  // namespace limbslice
