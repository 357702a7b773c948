// The formulas of edwards.h for one request, with a point's coordinates across four lanes. An
// addition is two vector products, and a doubling one square and one product.
#pragma once

#include "kernels/curve/odd_digits.h"
#include "kernels/field/across.h"
#include "kernels/field/p25519_radix51.h"
#include "kernels/isa/word.h"
#include "kernels/tables/tables.h"

namespace limbslice {
namespace {

template <class Field>
struct EdwardsAcross {
  using F = Field;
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

  static LIMBSLICE_INLINE void double_point(Point& p) { call<&double_formula>(p); }
  static LIMBSLICE_INLINE void add(Point& p, const Addend& q) { call<&add_formula>(p, q); }

  static LIMBSLICE_INLINE void double_formula(Point& p) {
    const auto x_plus_y = shuffle<0, 0, 0, 0>(p) + shuffle<1, 1, 1, 1>(p);
    const auto squares = square(shuffle<0, 1, 2, 7>(p, x_plus_y));  // (yy, xx, zz, ss)
    const auto yy = shuffle<0, 0, 0, 0>(squares);
    const auto xx = shuffle<1, 1, 1, 1>(squares);
    const auto rest = scale_and_add<0, 1, 0, 2>(shuffle<3, 3, 2, 2>(squares), zero<F>());
    finish(p, scale_and_add<1, -1, -1, 1>(xx, scale_and_add<1, -1, 1, -1>(yy, rest)));
  }

  static LIMBSLICE_INLINE void add_formula(Point& p, const Addend& q) {
    finish(p, hadamard(sum_and_difference(p) * q));
  }

  static LIMBSLICE_NOINLINE void add_base(Point& p, const Ed25519Window& window,
                                          const Digit<Isa>& digit) {
    const typename Isa::template UniformSelector<kEd25519Entries> selector(digit.index);
    Words<Isa> words;
    LIMBSLICE_UNROLL
    for (int i = 0; i < 4; i++) {
      const auto lower = Isa::template shuffle<0, 5, 2, 3>(selector.pick(window.y_plus_x[i]),
                                                           selector.pick(window.y_minus_x[i]));
      const auto upper = Isa::template shuffle<0, 1, 2, 7>(Isa::splat(i == 0 ? 2 : 0),
                                                           selector.pick(window.t2d[i]));
      words.word[i] = Isa::template shuffle<0, 1, 6, 7>(lower, upper);
    }
    const auto q = load<F>(words);
    add(p, select(digit.negative, negated(q), q));
  }

  static LIMBSLICE_INLINE void pick_var(Addend& q, const Addend* table, const Digit<Isa>& digit) {
    const Addend& entry = table[digit.index[0]];
    q = select(digit.negative, negated(entry), entry);
  }

  static LIMBSLICE_INLINE void copy_if(const typename Isa::Vector& mask, Point& p, const Point& q) {
    p = select(mask, q, p);
  }

 private:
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
