// The group law of edwards25519 in extended coordinates (Hisil, Wong, Carter and Dawson), one
// request to a lane. The formulas are complete: they hold for any two points on the curve.
#pragma once

#include "kernels/curve/odd_digits.h"
#include "kernels/field/element.h"
#include "kernels/tables/tables.h"

namespace limbslice {
namespace {

template <class Field>
struct Edwards {
  using F = Field;
  using Isa = typename F::Isa;
  using DecodingField = F;
  static constexpr int kRequests = Isa::kLanes;

  // The point (x/z, y/z), with xy = zt.
  struct Point {
    Element<F> x, y, z, t;
  };

  // A point made ready to be added many times.
  struct Addend {
    Sum<F, 3> y_plus_x, y_minus_x, z2;
    Element<F> t2d;
  };

  static LIMBSLICE_NOINLINE void set_affine(Point& p, const Words<Isa>& x, const Words<Isa>& y) {
    p.x = load<F>(x);
    p.y = load<F>(y);
    p.z = one<F>();
    p.t = p.x * p.y;
  }

  static LIMBSLICE_INLINE void store_point(U256* x, U256* y, U256* z, const Point& p) {
    store(x, p.x);
    store(y, p.y);
    store(z, p.z);
  }

  static LIMBSLICE_NOINLINE void set_addend(Addend& q, const Point& p) {
    q.y_plus_x = p.y + p.x;
    q.y_minus_x = p.y - p.x;
    q.z2 = twice(p.z);
    q.t2d = p.t * constant<F>(kEd25519TwoD);
  }

  // Only an addition reads t, so a doubling that another follows can skip it.
  static LIMBSLICE_NOINLINE void double_point(Point& p, bool needs_t) {
    const auto xx = square(p.x);
    const auto yy = square(p.y);
    const auto zz = square(p.z);
    const auto ss = square(p.x + p.y);
    const auto h = yy + xx;
    const auto g = yy - xx;
    finish(p, ss - h, twice(zz) - g, g, h, needs_t);
  }

  static LIMBSLICE_NOINLINE void add(Point& p, const Addend& q) {
    add_scaled(p, q.y_plus_x, q.y_minus_x, q.t2d, p.z * q.z2);
  }

  // Adds the entry for `digit` from a window of the base table.
  static LIMBSLICE_NOINLINE void add_base(Point& p, const Ed25519Window& window,
                                          const Digit<Isa>& digit) {
    const typename Isa::template Selector<kEd25519Entries> selector(digit.index);
    const auto sum = load<F>(pick_words<Isa>(selector, window.y_plus_x));
    const auto difference = load<F>(pick_words<Isa>(selector, window.y_minus_x));
    const auto t2d = load<F>(pick_words<Isa>(selector, window.t2d));
    add_scaled(p, select(digit.negative, difference, sum), select(digit.negative, sum, difference),
               negate_if(digit.negative, t2d), twice(p.z));
  }

  // Each lane takes the entry for its own digit, by address.
  static LIMBSLICE_NOINLINE void pick_var(Addend& q, const Addend* table, const Digit<Isa>& digit) {
    uint64_t index[Isa::kLanes];
    store_lanes<Isa>(index, digit.index);
    const auto lane_numbers = gather_lanes<Isa>([](int lane) { return lane; });
    const auto pick = [&](auto member) __attribute__((always_inline)) {
      auto value = table[index[0]].*member;
      LIMBSLICE_UNROLL
      for (int lane = 1; lane < Isa::kLanes; lane++) {
        value = select(Isa::mask_if_equal(lane_numbers, lane), table[index[lane]].*member, value);
      }
      return value;
    };
    const auto sum = pick(&Addend::y_plus_x);
    const auto difference = pick(&Addend::y_minus_x);
    q.y_plus_x = select(digit.negative, difference, sum);
    q.y_minus_x = select(digit.negative, sum, difference);
    q.z2 = pick(&Addend::z2);
    q.t2d = negate_if(digit.negative, pick(&Addend::t2d));
  }

  static LIMBSLICE_NOINLINE void copy_if(const typename Isa::Vector& mask, Point& p,
                                         const Point& q) {
    p.x = select(mask, q.x, p.x);
    p.y = select(mask, q.y, p.y);
    p.z = select(mask, q.z, p.z);
    p.t = select(mask, q.t, p.t);
  }

 private:
  // d is 2 * z1 * z2.
  static LIMBSLICE_INLINE void add_scaled(Point& p, const auto& y_plus_x, const auto& y_minus_x,
                                          const auto& t2d, const auto& d) {
    const auto a = (p.y - p.x) * y_minus_x;
    const auto b = (p.y + p.x) * y_plus_x;
    const auto c = p.t * t2d;
    finish(p, b - a, d - c, d + c, b + a, true);
  }

  static LIMBSLICE_INLINE void finish(Point& p, const auto& e, const auto& f, const auto& g,
                                      const auto& h, bool needs_t) {
    p.y = g * h;
    p.x = e * f;
    p.z = f * g;
    if (needs_t) p.t = e * h;
  }
};

}  // namespace
}  // namespace limbslice
