// Parallel formulas for one request: two co-Z Montgomery ladders, each in a pair of lanes.
//
// The step is that of Huang, Liu, Hu and Grossschaedl: seven paired products on x and y alone,
// with z recovered at the end. It keeps a product where they trade one for a square and a halving.
#pragma once

#include "kernels/field/pairs.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {
namespace {

template <Field F>
struct CoZLadder {
  Sum<F, 3> doubled, sum;  // (x, y) of the two points
  Element<F> powers;       // (dx^2, dx^3), where dx is doubled's x less sum's
  Sum<F, 4> xs;            // of the last P + Q and P - Q
  Sum<F, 2> ys;

  // From P and Q to 2P and P + Q, where P is `doubled` or, under `swap`, `sum`.
  static LIMBSLICE_NOINLINE void step(CoZLadder& l, const typename F::Isa::Vector& swap) {
    const auto p = select(swap, l.sum, l.doubled);
    const auto q = select(swap, l.doubled, l.sum);
    const auto powers = pair(l.powers, negate_if(swap, l.powers));
    const auto dy = scale_and_add<-1, 1, -1, 1>(seconds(q), seconds(p));
    const auto df = square(dy);
    const auto be = p * powers;
    l.xs = df - twice(firsts(be)) + seconds(powers);
    l.ys = dy * (firsts(be) - l.xs) - seconds(be);

    const auto dxy = pair(firsts(df) - seconds(df), firsts(l.ys) - seconds(l.ys));
    const auto ad = square(dxy);
    const auto bc = l.xs * firsts(ad);
    const auto x = seconds(ad) - firsts(bc) - seconds(bc);
    const auto dx = x - firsts(bc);
    const auto aw = dx * pair(dx, dxy);
    const auto te = pair(dx, firsts(l.ys)) * pair(aw, firsts(bc) - bc);
    l.doubled = pair(x, -(aw + te));
    l.sum = pair(bc, te);
    l.powers = pair(aw, firsts(te));
  }
};

template <WeierstrassCurve CurveType, FieldOf<CurveType> FieldType>
class CoZLadders {
 public:
  using Curve = CurveType;
  using U = typename Curve::U;
  using Point = CurvePoint<U>;
  using F = FieldType;
  using Isa = typename F::Isa;
  static constexpr int kRequests = 1;

  // These match the functions of Weierstrass.

  void multiply(const U* k, const Point* p) { multiply_two({*k, *p}, {*k, *p}); }

  void multiply_point_and_base(const U* k, const Point* p) {
    multiply_two({*k, *p}, {*k, {Curve::kBaseX, Curve::kBaseY}});
  }

  void multiply_joint_var(const U* s, const U* t, const Point* p) {
    multiply_two({*s, {Curve::kBaseX, Curve::kBaseY}}, {*t, *p});
    add_halves();
  }

  void multiply_mqv(const U* t, const Point* p, const U* x, const Point* r) {
    multiply_two({*t, *p}, {modular_multiply(*t, *x, Curve::kOrder), *r});
    add_halves();
  }

  void store_result(U* x, U* y, U* z) const { store_lane(x, y, z, 0); }
  void store_second_result(U* x, U* y, U* z) const { store_lane(x, y, z, 2); }

 private:
  using Mask = typename Isa::Vector;

  struct Task {
    U k;
    Point point;
  };

  // How a task is rewritten so that the ladder meets no special case. The masks say what to undo.
  struct Rewrite {
    U bits;  // of k + n or k + 2n, whichever lies in [R, 2R)
    uint64_t doubled, negated, is_zero, is_one;
  };

  // (n + 1) / 2, the inverse of 2
  static constexpr U kHalf = [] {
    U half = shift_right(Curve::kOrder.value, 1);
    add_words(half, half, {1});
    return half;
  }();

  LIMBSLICE_INLINE void store_lane(U* x, U* y, U* z, int lane) const {
    const auto value = [lane](const Element<F>& a) {
      U lanes[4];
      store(lanes, a);
      return lanes[lane];
    };
    *x = value(result_.x);
    *y = value(result_.y);
    *z = value(result_.z);
  }

  // Recovering z divides by the point's x, so where that is zero [k]P becomes [k/2](2P). Then
  // k <= n/2 leaves only 0 and 1 to reach infinity, or two opposite points, inside the ladder.
  static LIMBSLICE_NOINLINE Rewrite rewrite(const Task& task) {
    const U& n = Curve::kOrder.value;
    Rewrite rewritten;
    rewritten.doubled = mask_if_zero(task.point.x);
    U k = select(rewritten.doubled, modular_multiply(task.k, kHalf, Curve::kOrder), task.k);
    rewritten.negated = ~mask_if_less(k, kHalf);
    k = select(rewritten.negated, modular_subtract({}, k, Curve::kOrder), k);
    rewritten.is_zero = mask_if_zero(k);
    rewritten.is_one = mask_if_equal(k, {1});
    const uint64_t long_enough = mask_from_bit(add_words(rewritten.bits, k, n));
    add_words(rewritten.bits, rewritten.bits, select(long_enough, {}, n));
    return rewritten;
  }

  LIMBSLICE_NOINLINE void start(const Task& lower, const Task& upper, const Mask& doubled) {
    const auto task = [&](int lane) -> const Task& { return lane < 2 ? lower : upper; };
    affine_.x = load<F>(gather_words<Isa>([&](int lane) { return task(lane).point.x; }));
    affine_.y = load<F>(gather_words<Isa>([&](int lane) { return task(lane).point.y; }));
    set_affine(base_, affine_);
    double_point(base_);
    base_.x = select(doubled, base_.x, affine_.x);
    base_.y = select(doubled, base_.y, affine_.y);
    base_.z = select(doubled, base_.z, one<F>());
    point_ = base_;
    double_co_z(affine_, point_);
    ladder_.doubled = pair(affine_.x, affine_.y);
    ladder_.sum = pair(point_.x, point_.y);
    const auto dx = affine_.x - point_.x;
    const auto a = square(dx);
    ladder_.powers = pair(a, a * dx);
  }

  // The last step's P - Q is the base point or its negative, which gives that step's z as
  // +-z * (y_difference * x) / (x_difference * y) in the base point's x, y and z.
  LIMBSLICE_NOINLINE void recover(const Mask& last_bit) {
    const auto r0 = select(last_bit, ladder_.sum, ladder_.doubled);
    affine_.x = firsts(r0);
    affine_.y = negate_if(~last_bit, seconds(r0));
    rescale(affine_, seconds(ladder_.xs) * base_.y);
    set_affine(point_, affine_);
    point_.z = seconds(ladder_.ys) * base_.x * base_.z * (firsts(ladder_.xs) - seconds(ladder_.xs));
  }

  // Leaves the first product in the lower pair of lanes of result_, and the second in the upper.
  LIMBSLICE_NOINLINE void multiply_two(const Task& lower, const Task& upper) {
    const Rewrite rewrites[2] = {rewrite(lower), rewrite(upper)};
    const auto mask = [&](uint64_t Rewrite::* member) {
      return gather_lanes<Isa>([&](int lane) { return rewrites[lane / 2].*member; });
    };
    const auto scalar = gather_words<Isa>([&](int lane) { return rewrites[lane / 2].bits; });
    start(lower, upper, mask(&Rewrite::doubled));
    auto previous = Isa::splat(0);
    for (int i = U::kBits - 1; i >= 0; i--) {
      const auto bit = scalar.bits(i, 1);
      const Mask swap = Isa::mask_from_bit(bit ^ previous);
      CoZLadder<F>::step(ladder_, swap);
      previous = bit;
    }
    recover(Isa::mask_from_bit(previous));
    undo_rewrite(mask(&Rewrite::is_zero), mask(&Rewrite::is_one), mask(&Rewrite::negated));
  }

  LIMBSLICE_NOINLINE void undo_rewrite(const Mask& is_zero, const Mask& is_one,
                                       const Mask& negated) {
    point_.x = select(is_one, base_.x, point_.x);
    point_.y = negate_if(negated, select(is_one | is_zero, base_.y, point_.y));
    point_.z = select(is_zero, zero<F>(), select(is_one, base_.z, point_.z));
    to_projective(result_, point_);
  }

  LIMBSLICE_NOINLINE void add_halves() {
    other_.x = shuffle<2, 3, 0, 1>(result_.x);
    other_.y = shuffle<2, 3, 0, 1>(result_.y);
    other_.z = shuffle<2, 3, 0, 1>(result_.z);
    adder_.add(result_, other_);
  }

  CoZLadder<F> ladder_;
  Affine<F> affine_;
  Jacobian<F> base_, point_;
  Projective<F> result_, other_;
  CompleteAdder<Curve, F> adder_;
};

}  // namespace
}  // namespace limbslice
