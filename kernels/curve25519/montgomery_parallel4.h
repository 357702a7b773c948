// One Montgomery ladder with 4-way parallel formulas, after Hisil, Egrice and Yassi: two vector
// products and one vector square to a step.
#pragma once

#include "kernels/field/shuffles.h"

namespace limbslice {
namespace {

template <Field FieldType>
struct MontgomeryParallel4 {
  using F = FieldType;
  using Isa = typename F::Isa;
  static constexpr int kRequests = 1;

  // As MontgomeryLadder::multiply, with the request repeated in every lane.
  static LIMBSLICE_NOINLINE void multiply(U256* x, U256* z, const Words<Isa>& scalar,
                                          const Words<Isa>& u) {
    const Loaded<F> constants = load_four<F>({0}, {486662}, {1}, first_lane(u));
    const auto lower_half = gather_lanes<Isa>([](int lane) { return lane < 2 ? ~0ULL : 0; });
    // (x2 + z2, x2 - z2, x3 + z3, x3 - z3)
    Sum<F, 4> state = hadamard(load_four<F>({1}, {0}, first_lane(u), {1}));
    auto previous = Isa::splat(0);
    for (int i = 254; i >= 0; i--) {
      const auto bit = scalar.bits(i, 1);
      const auto swap = Isa::mask_from_bit(bit ^ previous) & lower_half;
      step(state, constants, swap);
      previous = bit;
    }
    U256 lanes[4];
    store(lanes, hadamard(state));
    *x = lanes[0];
    *z = lanes[1];
  }

  // With s = aa + bb and e = aa - bb, the double is (ss - ee : 2se + 486662 ee).
  static LIMBSLICE_NOINLINE void step(Sum<F, 4>& abcd, const Loaded<F>& constants,
                                      const typename Isa::Vector& swap) {
    if constexpr (ScheduledField<F>) return F::kLadderStepAssembly(&abcd, &constants, &swap);
    const auto cdab = shuffle<2, 3, 0, 1>(abcd);
    const auto left = select(swap, cdab, abcd);  // the point to double, then c and d
    const auto products = left * shuffle<0, 1, 6, 7>(left, shuffle<1, 0, 3, 2>(cdab));
    const auto sums = hadamard(products);  // (s, e, cb + da, cb - da)
    const auto squares = square(sums);     // (ss, ee, x3, z3 / x1)
    const auto factors = shuffle<0, 5, 6, 7>(shuffle<1, 0, 3, 2>(sums), constants);
    const auto terms = shuffle<0, 5, 6, 7>(twice(sums), squares) * factors;
    const auto x2 = shuffle<0, 1, 6, 7>(shuffle<1, 1, 3, 3>(hadamard(squares)), zero<F>());
    abcd = scale_and_add<1, -1, 1, 1>(shuffle<0, 0, 2, 3>(hadamard(terms)), x2);
  }
};

}  // namespace
}  // namespace limbslice
