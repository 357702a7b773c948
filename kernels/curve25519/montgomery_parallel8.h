// One Montgomery ladder with 8-way parallel formulas: two vector products to a step.
//
// Four lanes need a third product, to multiply the sum's z by u. Here the sum comes with a copy
// that is u times as large, whose names end in u, and the products themselves keep that up.
#pragma once

#include "kernels/field/shuffles.h"

namespace limbslice {
namespace {

template <Field FieldType>
struct MontgomeryParallel8 {
  using F = FieldType;
  using Isa = typename F::Isa;
  using Vector = typename Isa::Vector;
  static constexpr int kRequests = 1;

  // (a, -, -, b, c, d, cu, du), where a and b are x2 + z2 and x2 - z2, and c and d the same for
  // x3 and z3.
  using State = Element<F>;

  // As MontgomeryLadder::multiply, with the request repeated in every lane.
  static LIMBSLICE_NOINLINE void multiply(U256* x, U256* z, const Words<Isa>& scalar,
                                          const Words<Isa>& u) {
    const auto ones = one<F>();
    const auto us = load<F>(u);
    State state = hadamard(  // of (1, 0, 1, 0, u, 1, u * u, u)
        shuffle<0, 9, 2, 11, 4, 5, 6, 7>(shuffle<0, 1, 2, 3, 12, 5, 14, 7>(ones, us), zero<F>()) *
        shuffle<0, 1, 2, 3, 4, 5, 14, 15>(ones, us));
    auto previous = Isa::splat(0);
    for (int i = 254; i >= 0; i--) {
      const auto bit = scalar.bits(i, 1);
      step(state, Isa::mask_from_bit(bit ^ previous));
      previous = bit;
    }
    U256 lanes[8];
    store(lanes, hadamard(shuffle<0, 3, 0, 3, 0, 3, 0, 3>(state)));
    *x = lanes[0];
    *z = lanes[1];
  }

  // With e = aa - bb, the double has a = aa^2 + 121665 e^2 and b = bb^2 - 121666 e^2.
  // With n = da + cb and m = da - cb, the sum is (n * n : m * mu).
  static LIMBSLICE_INLINE void step(State& state, const Vector& swap) {
    // A swap only has to choose the point to double, which goes to the outer lanes.
    const auto arrange = [&](const Vector& plain, const Vector& swapped) LIMBSLICE_ALWAYS {
      return permute(state, Isa::select(swap, swapped, plain));
    };
    const auto products =  // (aa, bb, da, cb, du * a, cu * b, aa, bb)
        arrange(Isa::lanes(0, 3, 5, 4, 7, 6, 0, 3), Isa::lanes(4, 5, 5, 4, 7, 6, 4, 5)) *
        arrange(Isa::lanes(0, 3, 0, 3, 0, 3, 0, 3), Isa::lanes(4, 5, 0, 3, 0, 3, 4, 5));
    const Element<F> sums =  // (-, e, n, m, nu, mu, bb, aa)
        scale_and_add<1, -1, 1, -1, 1, -1, 0, 0>(products, swap_pairs(products));
    const Element<F> scaled = {F::scale(shuffle<7, 1, 6, 1, 2, 5, 4, 5>(sums).limbs,
                                        Isa::lanes(1, 121665, 1, 121666, 1, 1, 1, 1))};
    state = hadamard(shuffle<7, 1, 6, 1, 2, 3, 2, 5>(sums) * scaled);
  }

 private:
  // The indices may be secret.
  static LIMBSLICE_INLINE Element<F> permute(const Element<F>& a, const Vector& indices) {
    Element<F> result;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kLimbCount<F>; i++) {
      result.limbs.limb[i] = Isa::permute({a.limbs.limb[i], a.limbs.limb[i]}, indices);
    }
    return result;
  }
};

}  // namespace
}  // namespace limbslice
