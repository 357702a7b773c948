// The group law of edwards25519 in extended coordinates (Hisil, Wong, Carter and Dawson), one
// request to a lane. The formulas are complete: they hold for any two points on the curve.
#pragma once

#include "kernels/curve25519/comb.h"
#include "kernels/field/element.h"

namespace limbslice {
namespace {

template <Field FieldType>
struct Edwards {
  using F = FieldType;
  using Isa = typename F::Isa;
  using DecodingField = F;
  static constexpr int kRequests = Isa::kLanes;

  // The point (x/z, y/z), with xy = zt. Only an addition reads t, so it waits as the product eh.
  struct Point {
    Product<F> x, y, z;
    Sum<F, 3> e, h;
  };

  // An Addend with z = 1/2, which makes z2 = 1.
  struct AffineAddend {
    Loaded<F> y_plus_x, y_minus_x, t2d;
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
    p.e = p.x;
    p.h = p.y;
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
    q.t2d = p.e * p.h * constant<F>(kEd25519TwoD);
  }

  // p = [scalar]B for an odd scalar.
  static LIMBSLICE_NOINLINE void multiply_base(Point& p, const Words<Isa>& scalar) {
    for (int offset = kCombSpacing - 1; offset >= 0; offset--) {
      for (int block = 0; block < kCombBlocks; block++) {
        const Digit<Isa> digit = comb_digit<Isa>(comb_bits(scalar, block) >> offset);
        const CombSelector<Isa> selector(digit.index);
        const AffineAddend q = entry(digit.negative, [&](auto coordinate) LIMBSLICE_ALWAYS {
          return pick_words<Isa>(selector, kEd25519Comb[block].*coordinate);
        });
        if (offset == kCombSpacing - 1 && block == 0) {
          set_point(p, q);
        } else {
          add_affine(p, q);
        }
      }
      if (offset > 0) double_point(p);
    }
  }

  // The table entry whose coordinates `pick` looks up, or its negative.
  static LIMBSLICE_INLINE AffineAddend entry(const typename Isa::Vector& negative, auto pick) {
    auto sum = pick(&CombBlock::y_plus_x);
    auto difference = pick(&CombBlock::y_minus_x);
    swap_words_if(negative, sum, difference);
    return {load<F>(sum), load<F>(difference), negate_if(negative, load<F>(pick(&CombBlock::t2d)))};
  }

  static LIMBSLICE_NOINLINE void set_point(Point& p, const AffineAddend& q) {
    p.e = q.y_plus_x - q.y_minus_x;
    p.h = q.y_plus_x + q.y_minus_x;
    p.x = p.e;
    p.y = p.h;
    p.z = one<F>();
  }

  // Each lane takes the entry for its own digit, by address.
  static LIMBSLICE_NOINLINE void pick_var(Addend& q, const Addend* table, const Digit<Isa>& digit) {
    uint64_t index[Isa::kLanes];
    store_lanes<Isa>(index, digit.index);
    const auto lane_numbers = gather_lanes<Isa>([](int lane) { return lane; });
    const auto pick = [&](auto member) LIMBSLICE_ALWAYS {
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

  static LIMBSLICE_NOINLINE void negate(Addend& q, const Addend& positive) {
    q = {positive.y_minus_x, positive.y_plus_x, positive.z2, -positive.t2d};
  }

  static LIMBSLICE_NOINLINE void copy_if(const typename Isa::Vector& mask, Point& p,
                                         const Point& q) {
    p.x = select(mask, q.x, p.x);
    p.y = select(mask, q.y, p.y);
    p.z = select(mask, q.z, p.z);
    p.e = select(mask, q.e, p.e);
    p.h = select(mask, q.h, p.h);
  }

  static LIMBSLICE_NOINLINE void double_point(Point& p) {
    const auto xx = square(p.x);
    const auto yy = square(p.y);
    const auto zz = square(p.z);
    const auto ss = square(p.x + p.y);
    const auto h = yy + xx;
    const auto g = yy - xx;
    const auto f = twice(zz) - g;
    p.e = ss - h;
    p.h = h;
    set_product(p.z, f, g);
    set_x_and_y(p, f, g);
  }

  static LIMBSLICE_NOINLINE void add(Point& p, const Addend& q) { add_scaled(p, q, p.z * q.z2); }

  static LIMBSLICE_NOINLINE void add_affine(Point& p, const AffineAddend& q) {
    add_scaled(p, q, p.z);
  }

 private:
  // d is 2 * z1 * z2.
  static LIMBSLICE_INLINE void add_scaled(Point& p, const auto& q, const auto& d) {
    const auto t = p.e * p.h;
    const auto a = (p.y - p.x) * q.y_minus_x;
    const auto c = t * q.t2d;
    const auto b = (p.y + p.x) * q.y_plus_x;
    const auto g = d + c;
    const auto f = d - c;
    set_product(p.z, f, g);  // it does not wait for b
    p.e = b - a;
    p.h = b + a;
    set_x_and_y(p, f, g);
  }

  static LIMBSLICE_INLINE void set_x_and_y(Point& p, const auto& f, const auto& g) {
    set_product(p.y, g, p.h);
    set_product(p.x, p.e, f);
  }
};

}  // namespace
}  // namespace limbslice
