// Scalar multiplication on edwards25519, over either layout of a point: Edwards or EdwardsAcross.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/scalar/odd_digits.h"

namespace limbslice {
namespace {

// The same multiple of the base point as an odd number, for a scalar below 2^255.
LIMBSLICE_INLINE U256 odd_base_scalar(const U256& scalar) {
  U256 odd;
  add_words(odd, scalar, select(mask_if_even(scalar), kEd25519Order.value, {}));
  return odd;
}

template <class Group>
struct JointScratch {
  static constexpr int kWidth = 5;
  typename Group::Addend odd_multiples[1 << (kWidth - 1)];
  typename Group::Addend addend;
  typename Group::Point other;
};

// p = [scalar]p + [base_scalar]B, for scalar < 2^255 and an odd base_scalar. Variable-time in
// `scalar`. The point may have any order.
template <class Group>
LIMBSLICE_NOINLINE void multiply_joint_var(typename Group::Point& p,
                                           const Words<typename Group::Isa>& scalar,
                                           const Words<typename Group::Isa>& base_scalar,
                                           JointScratch<Group>& scratch) {
  using Isa = typename Group::Isa;
  constexpr int kWidth = JointScratch<Group>::kWidth;
  constexpr int kTop = 255 / kWidth - 1;
  const auto add_multiple = [&](typename Group::Point& sum, const Digit<Isa>& digit) {
    Group::pick_var(scratch.addend, scratch.odd_multiples, digit);
    Group::add(sum, scratch.addend);
  };

  scratch.other = p;
  Group::double_point(scratch.other);
  Group::set_addend(scratch.addend, scratch.other);
  Group::set_addend(scratch.odd_multiples[0], p);
  for (int i = 1; i < 1 << (kWidth - 1); i++) {
    Group::add(p, scratch.addend);
    Group::set_addend(scratch.odd_multiples[i], p);
  }

  Group::set_affine(p, splat_words<Isa>({0}), splat_words<Isa>({1}));
  add_multiple(p, top_odd_digit<kWidth>(scalar, kTop));
  for (int window = kTop - 1; window >= 0; window--) {
    for (int i = 0; i < kWidth; i++) Group::double_point(p);
    add_multiple(p, odd_digit<kWidth>(scalar, window));
  }

  // The digits stood for scalar | 1.
  scratch.other = p;
  add_multiple(scratch.other, {Isa::splat(0), Isa::splat(~uint64_t{0})});
  Group::copy_if(mask_if_even(scalar), p, scratch.other);

  Group::multiply_base(scratch.other, base_scalar);
  Group::set_addend(scratch.addend, scratch.other);
  Group::add(p, scratch.addend);
}

}  // namespace
}  // namespace limbslice
