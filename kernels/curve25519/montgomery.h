// The Montgomery ladder of RFC 7748, one request to a lane.
#pragma once

#include "kernels/field/element.h"

namespace limbslice {
namespace {

template <Field FieldType>
struct MontgomeryLadder {
  using F = FieldType;
  using Isa = typename F::Isa;
  static constexpr int kRequests = Isa::kLanes;

  // Writes x and z of [scalar](u, .) for each request. The scalar is clamped.
  LIMBSLICE_NOINLINE void multiply(U256* x, U256* z, const Words<Isa>& scalar,
                                   const Words<Isa>& u) {
    x1_ = load<F>(u);
    p2_ = {one<F>(), zero<F>()};
    p3_ = {x1_, one<F>()};
    auto previous = Isa::splat(0);
    for (int i = 254; i >= 0; i--) {
      const auto bit = scalar.bits(i, 1);
      const auto swap = Isa::mask_from_bit(bit ^ previous);
      step(p2_, p3_, x1_, swap);
      previous = bit;
    }
    store(x, p2_.x);
    store(z, p2_.z);
  }

  struct Point {
    Product<F> x, z;
  };

  // The sum is the same either way round, so a swap only has to choose the point to double.
  static LIMBSLICE_NOINLINE void step(Point& p2, Point& p3, const Loaded<F>& x1,
                                      const typename Isa::Vector& swap) {
    const auto a = as_factor(p2.x + p2.z);
    const auto b = as_factor(p2.x - p2.z);
    const auto c = as_factor(p3.x + p3.z);
    const auto d = as_factor(p3.x - p3.z);
    const auto da = d * a;
    const auto cb = c * b;
    const auto aa = square(select(swap, c, a));
    const auto bb = square(select(swap, d, b));
    const auto t = square(da - cb);
    const auto e = aa - bb;
    const auto f = bb + times<121666>(e);
    set_square(p3.x, da + cb);
    set_product(p2.x, aa, bb);
    set_product(p3.z, x1, t);
    set_product(p2.z, e, f);
  }

 private:
  // The object lives in scratch, which keeps these off the stack.
  Loaded<F> x1_;
  Point p2_, p3_;
};

}  // namespace
}  // namespace limbslice
