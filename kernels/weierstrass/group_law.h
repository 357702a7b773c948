// The group law of a curve y^2 = x^3 - 3x + b, one request to a lane.
#pragma once

#include "kernels/field/element.h"
#include "kernels/weierstrass/curve.h"

namespace limbslice {
namespace {

template <Field F>
struct Affine {
  Element<F> x, y;
};

// (x/z^2, y/z^3)
template <Field F>
struct Jacobian {
  Sum<F, 3> x, y;
  Element<F> z;
};

// (x/z, y/z), or infinity when z is zero
template <Field F>
struct Projective {
  Element<F> x, y, z;
};

template <Field F>
LIMBSLICE_NOINLINE void to_projective(Projective<F>& out, const Jacobian<F>& p) {
  out.x = p.x * p.z;
  out.y = p.y;
  out.z = square(p.z) * p.z;
}

// Infinity becomes z = 0, which the Jacobian formulas keep.
template <Field F>
LIMBSLICE_NOINLINE void to_jacobian(Jacobian<F>& out, const Projective<F>& p) {
  out.x = p.x * p.z;
  out.y = p.y * square(p.z);
  out.z = p.z;
}

template <class Point, Field F>
LIMBSLICE_NOINLINE void set_affine(Point& out, const Affine<F>& p) {
  out.x = p.x;
  out.y = p.y;
  out.z = one<F>();
}

// p = 2p, which multiplies z by y. Where every sum is reduced, a halving saves four of them.
template <Halvable F>
LIMBSLICE_NOINLINE void double_point(Jacobian<F>& p) {
  const auto delta = square(p.z);
  const auto gamma = square(p.y);
  const auto m = (p.x - delta) * (p.x + delta);
  const auto beta = p.x * gamma;
  const auto alpha = m + half(m);
  p.z = p.y * p.z;
  p.x = square(alpha) - beta - beta;
  const auto gamma_squared = square(gamma);
  p.y = alpha * (beta - p.x) - gamma_squared;
}

// The same point, scaled by 2, for the other fields.
template <Field F>
LIMBSLICE_NOINLINE void double_point(Jacobian<F>& p) {
  const auto delta = square(p.z);
  const auto gamma2 = twice(square(p.y));
  const auto alpha = thrice((p.x - delta) * (p.x + delta));
  const auto beta4 = p.x * twice(gamma2);
  const auto alpha_squared = square(alpha);
  const auto gamma_squared4 = square(gamma2);
  p.x = alpha_squared - twice(beta4);
  p.z = twice(p.y) * p.z;
  p.y = alpha * (beta4 - p.x) - twice(gamma_squared4);
}

// (x * factor^2, y * factor^3)
template <Field F>
LIMBSLICE_NOINLINE void rescale(Affine<F>& p, const Element<F>& factor) {
  const auto squared = square(factor);
  p.x = p.x * squared;
  p.y = p.y * factor * squared;
}

// Doubles p, and gives the old p with the new z.
template <Field F>
LIMBSLICE_NOINLINE void double_co_z(Affine<F>& old, Jacobian<F>& p) {
  old.x = p.x;
  old.y = p.y;
  rescale<F>(old, Halvable<F> ? old.y : carried(twice(p.y)));
  double_point(p);
}

// p += q. Wrong when p is q, -q or infinity: the caller rules those out.
template <Field F>
LIMBSLICE_NOINLINE void add_distinct(Jacobian<F>& p, const Affine<F>& q) {
  const auto zz = square(p.z);
  const auto yz = q.y * p.z;
  const auto h = q.x * zz - p.x;
  const auto r = yz * zz - p.y;
  const auto hh = square(h);
  const auto rr = square(r);
  const auto v = p.x * hh;
  const auto hhh = h * hh;
  p.z = p.z * h;
  const auto y_hhh = p.y * hhh;
  p.x = rr - hhh - v - v;
  p.y = r * (v - p.x) - y_hhh;
}

// The same for a Jacobian q, whose z is given apart.
template <Field F>
LIMBSLICE_NOINLINE void add_distinct(Jacobian<F>& p, const Affine<F>& q, const Element<F>& q_z) {
  const auto zz = square(q_z);
  const auto yz = p.y * q_z;
  p.x = p.x * zz;
  p.y = yz * zz;
  add_distinct(p, q);
  p.z = p.z * q_z;
}

// Meloni's addition of Jacobian points that share a z, which is left out. Afterwards sum and p
// share z * ratio. Wrong when p is q or -q.
template <Field F>
LIMBSLICE_NOINLINE void add_co_z(Affine<F>& sum, Element<F>& ratio, Affine<F>& p,
                                 const Affine<F>& q) {
  ratio = p.x - q.x;
  const auto dy = p.y - q.y;
  const auto a = square(ratio);
  const auto d = square(dy);
  const auto c = q.x * a;
  p.x = p.x * a;
  p.y = p.y * (p.x - c);
  sum.x = d - p.x - c;
  sum.y = dy * (p.x - sum.x) - p.y;
}

// a1 * b2 + a2 * b1, given a1 * a2 and b1 * b2
template <Field F>
LIMBSLICE_NOINLINE void set_cross_term(Element<F>& out, const Element<F>& a1, const Element<F>& b1,
                                       const Element<F>& a2, const Element<F>& b2,
                                       const Element<F>& aa, const Element<F>& bb) {
  out = (a1 + b1) * (a2 + b2) - aa - bb;
}

// a * b + c * d
template <Field F>
LIMBSLICE_NOINLINE void set_dot(Element<F>& out, const Element<F>& a, const Element<F>& b,
                                const Element<F>& c, const Element<F>& d) {
  out = a * b + c * d;
}

// The complete formulas of Renes, Costello and Batina, with a = -3. Their terms are members, since
// a wide field's would not fit the stack.
template <WeierstrassCurve Curve, Field F>
struct CompleteAdder {
  Element<F> xx, yy, zz, xy, yz, xz, v, w, plus, minus;

  // p += q, for any two points.
  LIMBSLICE_NOINLINE void add(Projective<F>& p, const Projective<F>& q) {
    multiply_into<F>(xx.limbs, p.x.limbs, q.x.limbs);
    multiply_into<F>(yy.limbs, p.y.limbs, q.y.limbs);
    multiply_into<F>(zz.limbs, p.z.limbs, q.z.limbs);
    set_cross_term(xy, p.x, p.y, q.x, q.y, xx, yy);
    set_cross_term(yz, p.y, p.z, q.y, q.z, yy, zz);
    set_cross_term(xz, p.x, p.z, q.x, q.z, xx, zz);
    set_factors();
    set_dot<F>(p.x, xy, plus, -yz, v);
    set_dot<F>(p.y, plus, minus, w, v);
    set_dot<F>(p.z, yz, minus, xy, w);
  }

  LIMBSLICE_NOINLINE void set_factors() {
    const Element<F> b = constant<F>(Curve::kB);
    const Element<F> u = thrice(xz - b * zz);
    v = thrice(carried(b * xz - xx - thrice(zz)));
    w = thrice(xx - zz);
    plus = yy + u;
    minus = yy - u;
  }
};

}  // namespace
}  // namespace limbslice
