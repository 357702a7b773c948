// The formulas of edwards.h for one request, with a point's coordinates across four lanes. An
// addition is two vector products, and a doubling one square and one product.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/curve25519/edwards.h"
#include "kernels/curve25519/field/radix51.h"
#include "kernels/field/across.h"
#include "kernels/isa/word.h"

namespace limbslice {
namespace {

template <Field FieldType>
struct EdwardsAcross {
  using F = FieldType;
  using Isa = typename F::Isa;
  using DecodingField = P25519Radix51<Word>;  // a square root has no parallel work
  static constexpr int kRequests = 1;

  using Point = Element<F>;  // (y, x, z, t)
  using Addend = Loaded<F>;  // (y + x, y - x, 2z, 2dt)

  static LIMBSLICE_NOINLINE void set_affine(Point& p, const Words<Isa>& x, const Words<Isa>& y) {
    p = load_across<F>(first_lane(y), first_lane(x), {1}, first_lane(x)) *
        load_across<F>({1}, {1}, {1}, first_lane(y));
  }

  static LIMBSLICE_INLINE void store_point(U256* x, U256* y, U256* z, const Point& p) {
    U256 lanes[4];
    store(lanes, p);
    *y = lanes[0];
    *x = lanes[1];
    *z = lanes[2];
  }

  static LIMBSLICE_NOINLINE void set_addend(Addend& q, const Point& p) {
    q = sum_and_difference(p) * load_across<F>({1}, {1}, {2}, kEd25519TwoD);
  }

  static LIMBSLICE_NOINLINE void double_point(Point& p) {
    const auto x_plus_y = shuffle<0, 0, 0, 0>(p) + shuffle<1, 1, 1, 1>(p);
    const auto squares = square(shuffle<0, 1, 2, 7>(p, x_plus_y));  // (yy, xx, zz, ss)
    const auto yy = shuffle<0, 0, 0, 0>(squares);
    const auto xx = shuffle<1, 1, 1, 1>(squares);
    const auto rest = scale_and_add<0, 1, 0, 2>(shuffle<3, 3, 2, 2>(squares), zero<F>());
    finish(p, scale_and_add<1, -1, -1, 1>(xx, scale_and_add<1, -1, 1, -1>(yy, rest)));
  }

  static LIMBSLICE_NOINLINE void add(Point& p, const Addend& q) {
    finish(p, hadamard(sum_and_difference(p) * q));
  }

  // p = [scalar]B for an odd scalar. Its additions are independent, so each lane sums a quarter of
  // the windows by itself, and only those four sums are added across the lanes.
  static LIMBSLICE_NOINLINE void multiply_base(Point& p, const Words<Isa>& scalar) {
    typename Edwards<F>::Point sums;
    sum_quarters(sums, first_lane(scalar));
    const Element<F> t = sums.e * sums.h;
    p = point_in<0>(sums, t);
    add_point(p, point_in<1>(sums, t));
    add_point(p, point_in<2>(sums, t));
    add_point(p, point_in<3>(sums, t));
  }

  static LIMBSLICE_INLINE void pick_var(Addend& q, const Addend* table, const Digit<Isa>& digit) {
    const Addend& entry = table[digit.index[0]];
    q = select(digit.negative, negated(entry), entry);
  }

  static LIMBSLICE_INLINE void copy_if(const typename Isa::Vector& mask, Point& p, const Point& q) {
    p = select(mask, q, p);
  }

 private:
  static LIMBSLICE_NOINLINE void sum_quarters(typename Edwards<F>::Point& sums, const U256& k) {
    constexpr int kWindows = kEd25519Windows / 4;
    static_assert(kEd25519Windows % 4 == 0 && kWindows * kEd25519Width == 65);
    // Lane i holds k from bit 65i on. Bit 260 makes the top digit positive.
    const auto quarters = gather_words<Isa>([&](int lane) {
      const Uint128 upper = lane < 3 ? k.word[lane + 1] : 1 << 4;
      const Uint128 bits = (upper << 64 | k.word[lane]) >> lane;
      return U256{{static_cast<uint64_t>(bits), static_cast<uint64_t>(bits >> 64)}};
    });
    Edwards<F>::set_affine(sums, splat_words<Isa>({0}), splat_words<Isa>({1}));
    for (int i = 0; i < kWindows; i++) {
      const Digit<Isa> digit = odd_digit<kEd25519Width>(quarters, i);
      using Selector = typename Isa::template UniformSelector<kEd25519Entries>;
      const Selector selectors[4] = {
          Selector(Isa::splat(digit.index[0])), Selector(Isa::splat(digit.index[1])),
          Selector(Isa::splat(digit.index[2])), Selector(Isa::splat(digit.index[3]))};
      Edwards<F>::add_entry(sums, digit.negative, [&](auto coordinate) LIMBSLICE_ALWAYS {
        Words<Isa> words;
        LIMBSLICE_UNROLL
        for (int w = 0; w < 4; w++) {
          const auto pick = [&](int lane) LIMBSLICE_ALWAYS {
            return selectors[lane].pick((kEd25519Table[kWindows * lane + i].*coordinate)[w]);
          };
          words.word[w] = Isa::template shuffle<0, 1, 6, 7>(
              Isa::template shuffle<0, 5, 2, 3>(pick(0), pick(1)),
              Isa::template shuffle<0, 1, 2, 7>(pick(2), pick(3)));
        }
        return words;
      });
    }
  }

  template <int kLane>
  static LIMBSLICE_INLINE Point point_in(const typename Edwards<F>::Point& p, const Element<F>& t) {
    return shuffle<0, 1, 6, 7>(shuffle<kLane, 4 + kLane, 2, 3>(p.y, p.x),
                               shuffle<0, 1, kLane, 4 + kLane>(p.z, t));
  }

  static LIMBSLICE_NOINLINE void add_point(Point& p, const Point& q) {
    Addend addend;
    set_addend(addend, q);
    add(p, addend);
  }

  static LIMBSLICE_INLINE auto sum_and_difference(const Point& p) {
    return shuffle<0, 1, 6, 7>(hadamard(p), p);
  }

  static LIMBSLICE_INLINE auto negated(const auto& q) {
    return shuffle<0, 1, 2, 7>(shuffle<1, 0, 2, 3>(q), -q);
  }

  // (y, x, z, t) = (hg, ef, gf, he)
  static LIMBSLICE_INLINE void finish(Point& p, const auto& hegf) {
    p = shuffle<0, 1, 2, 0>(hegf) * shuffle<2, 3, 3, 1>(hegf);
  }
};

}  // namespace
}  // namespace limbslice
