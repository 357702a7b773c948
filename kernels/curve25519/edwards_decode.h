// Recovers x from y on edwards25519.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/field/element.h"

namespace limbslice {
namespace {

// out = a^(2^count) * b
template <Field F>
LIMBSLICE_NOINLINE void shift_and_multiply(Element<F>& out, const Element<F>& a, int count,
                                           const Element<F>& b) {
  Element<F> power = a;
  for (int i = 0; i < count; i++) power = square(power);
  out = power * b;
}

// a^((p - 5) / 8). The exponent is 250 ones, then 01; ones_n is a^(2^n - 1).
template <Field F>
LIMBSLICE_NOINLINE Element<F> power_p58(const Element<F>& a) {
  Element<F> ones_10, ones_50, t;
  shift_and_multiply(t, a, 1, a);
  shift_and_multiply(t, t, 2, t);
  shift_and_multiply(t, t, 1, a);
  shift_and_multiply(ones_10, t, 5, t);
  shift_and_multiply(t, ones_10, 10, ones_10);
  shift_and_multiply(t, t, 20, t);
  shift_and_multiply(ones_50, t, 10, ones_10);
  shift_and_multiply(t, ones_50, 50, ones_50);
  shift_and_multiply(t, t, 100, t);
  shift_and_multiply(t, t, 50, ones_50);
  shift_and_multiply(t, t, 2, a);
  return t;
}

// For each lane, writes one of the two x that go with y, and whether there is any.
// x^2 = u/v, and u * (uv)^((p - 5) / 8) is a root of u/v or of -u/v if either has one.
template <Field F>
LIMBSLICE_NOINLINE void recover_x_var(U256* x, bool* on_curve, const Words<typename F::Isa>& y) {
  constexpr int kLanes = F::Isa::kLanes;
  const auto yy = square(load<F>(y));
  const auto u = yy - one<F>();
  const auto v = yy * constant<F>(kEd25519D) + one<F>();
  const auto root = u * power_p58<F>(u * v);
  U256 found[kLanes];
  U256 wanted[kLanes];
  store(x, root);
  store(found, v * square(root));
  store(wanted, u);
  for (int lane = 0; lane < kLanes; lane++) {
    on_curve[lane] = true;
    if (mask_if_equal(found[lane], wanted[lane]) != 0) continue;
    on_curve[lane] = mask_if_zero(modular_add(found[lane], wanted[lane], kP25519)) != 0;
    x[lane] = modular_multiply(x[lane], kSqrtMinusOne, kP25519);
  }
}

}  // namespace
}  // namespace limbslice
