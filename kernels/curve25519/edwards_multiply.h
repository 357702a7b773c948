// Scalar multiplication on edwards25519, over either layout of a point: Edwards or EdwardsParallel.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/field/shuffles.h"
#include "kernels/recoding/odd_digits.h"
#include "kernels/recoding/sliding_digits.h"

namespace limbslice {
namespace {

// The same multiple of the base point as an odd number, for a scalar below 2^255.
LIMBSLICE_INLINE U256 odd_base_scalar(const U256& scalar) {
  U256 odd;
  add_words(odd, scalar, select(mask_if_even(scalar), kEd25519Order.value, {}));
  return odd;
}

// Variable-time multiplication of a point of any order.
template <class Group>
class JointMultiplier {
 public:
  using Isa = typename Group::Isa;
  using Point = typename Group::Point;

  // p = [scalar]p + [base_scalar]B, for scalar < 2^255 and an odd base_scalar.
  LIMBSLICE_NOINLINE void multiply_var(Point& p, const Words<Isa>& scalar,
                                       const Words<Isa>& base_scalar) {
    other_ = p;
    Group::double_point(other_);
    Group::set_addend(addend_, other_);
    Group::set_addend(odd_multiples_[0], p);
    for (int i = 1; i < kMultiples; i++) {
      Group::add(p, addend_);
      Group::set_addend(odd_multiples_[i], p);
    }

    Group::set_affine(p, splat_words<Isa>(U256{0}), splat_words<Isa>(U256{1}));
    if constexpr (kAlone) {
      add_sliding_windows(p, first_lane(scalar));
    } else {
      add_fixed_windows(p, scalar);
    }

    Group::multiply_base(other_, base_scalar);
    Group::set_addend(addend_, other_);
    Group::add(p, addend_);
  }

 private:
  static constexpr bool kAlone = Group::kRequests == 1;
  static constexpr int kWidth = 5;
  static constexpr int kMultiples = kAlone ? SlidingDigits<U256>::kMultiples : 1 << (kWidth - 1);

  // Lanes must all add at the same steps.
  LIMBSLICE_INLINE void add_fixed_windows(Point& p, const Words<Isa>& scalar) {
    constexpr int kTop = 255 / kWidth - 1;
    const auto add_multiple = [&](Point& sum, const Digit<Isa>& digit) {
      Group::pick_var(addend_, odd_multiples_, digit);
      Group::add(sum, addend_);
    };
    add_multiple(p, top_odd_digit<kWidth>(scalar, kTop));
    for (int window = kTop - 1; window >= 0; window--) {
      for (int i = 0; i < kWidth; i++) Group::double_point(p);
      add_multiple(p, odd_digit<kWidth>(scalar, window));
    }

    // The digits stood for scalar | 1.
    other_ = p;
    add_multiple(other_, {Isa::splat(0), Isa::splat(~uint64_t{0})});
    Group::copy_if(mask_if_even(scalar), p, other_);
  }

  // One request can skip its zeros: a sixth fewer additions, from half the multiples.
  LIMBSLICE_INLINE void add_sliding_windows(Point& p, const U256& scalar) {
    const auto [digits, top] = sliding_digits_var(scalar);
    for (int i = top; i >= 0; i--) {
      if (digits[i] < 0) Group::negate(addend_, odd_multiples_[-digits[i] / 2]);
      if (i < top) Group::double_point(p);
      if (digits[i] != 0) Group::add(p, digits[i] < 0 ? addend_ : odd_multiples_[digits[i] / 2]);
    }
  }

  // The object lives in scratch, which keeps these off the stack.
  typename Group::Addend odd_multiples_[kMultiples];
  typename Group::Addend addend_;
  Point other_;
};

}  // namespace
}  // namespace limbslice
