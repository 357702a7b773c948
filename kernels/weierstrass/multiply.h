// Scalar multiplication on a Weierstrass curve, one request to a lane.
//
// Scalars are odd and at most n, so digits are odd and every partial sum is a non-zero multiple
// that is too small to meet the next addend modulo n. Only the last addition can be special, and
// it uses the complete formulas. curve.h gives the conditions on n.
#pragma once

#include "kernels/recoding/odd_digits.h"
#include "kernels/recoding/sliding_digits.h"
#include "kernels/weierstrass/group_law.h"

namespace limbslice {
namespace {

// A lone request may look up the digits of a publicly known scalar by address.
enum class Secrecy : bool { secret, known };

// sum = [x]point in one lane, for a public x in [2^127, 2^128). One lane can skip zero digits, and
// so needs no table. Digit i - 1 of the non-adjacent form is bit i of 3x less bit i of x.
template <Field F>
LIMBSLICE_NOINLINE void short_multiple_var(Jacobian<F>& sum, const UintOf<F>& x,
                                           const Affine<F>& point) {
  const auto bit = [](const UintOf<F>& a, int i) { return a.word[i / 64] >> i % 64 & 1; };
  UintOf<F> triple;
  add_words(triple, x, x);
  add_words(triple, triple, x);
  const Affine<F> addends[2] = {point, {point.x, -point.y}};
  set_affine(sum, point);
  for (int i = bit(triple, 129) != 0 ? 128 : 127; i > 0; i--) {
    double_point(sum);
    if (bit(triple, i) != bit(x, i)) add_distinct(sum, addends[bit(x, i)]);
  }
}

template <WeierstrassCurve CurveType, FieldOf<CurveType> FieldType>
class Weierstrass {
 public:
  using Curve = CurveType;
  using U = typename Curve::U;
  using Point = CurvePoint<U>;
  using F = FieldType;
  using Isa = typename F::Isa;
  static constexpr int kRequests = Isa::kLanes;

  // The arguments are arrays of kRequests, and scalars are below n. store_result gives the point.

  // [k]G
  void multiply_base(const U* k) { base_multiple(result_, k, Secrecy::secret); }

  // [k]P
  void multiply(const U* k, const Point* p) {
    load_point(p);
    set_affine(sum_, entry_);
    multiple_of_sum(k);
  }

  // [k]P, and [k]G as the second result
  void multiply_point_and_base(const U* k, const Point* p) {
    multiply(k, p);
    base_multiple(other_, k, Secrecy::secret);
  }

  // [s]G + [t]P
  void multiply_joint_var(const U* s, const U* t, const Point* p) {
    if constexpr (kRequests == 1) {
      multiply_alone_var(t, p);
    } else {
      multiply(t, p);
    }
    base_multiple(other_, s, Secrecy::known);
    adder_.add(result_, other_);
  }

  // [t](P + [x]R), for a public x in [2^127, 2^128), as in the MQV family of key exchanges
  void multiply_mqv(const U* t, const Point* p, const U* x, const Point* r) {
    load_point(r);
    if constexpr (kRequests == 1) {
      short_multiple_var(sum_, *x, entry_);
      to_projective(result_, sum_);
    } else {
      short_multiple(x);
    }
    load_point(p);
    set_affine(other_, entry_);
    adder_.add(result_, other_);
    to_jacobian(sum_, result_);
    at_infinity_ = mask_if_infinity();
    multiple_of_sum(t);
    result_.z = select(at_infinity_, zero<F>(), result_.z);
  }

  void store_result(U* x, U* y, U* z) const { store_point(x, y, z, result_); }
  void store_second_result(U* x, U* y, U* z) const { store_point(x, y, z, other_); }

 private:
  using Window = std::remove_cvref_t<decltype(Curve::kBaseTable[0])>;
  static constexpr int kBaseWidth = Window::kWidth;
  static constexpr int kMaxEntries = 16;

  struct AddressSelector {
    uint64_t index;
    [[nodiscard]] uint64_t pick(const uint64_t* row) const { return row[index]; }
  };

  static LIMBSLICE_INLINE void store_point(U* x, U* y, U* z, const Projective<F>& p) {
    store(x, p.x);
    store(y, p.y);
    store(z, p.z);
  }

  struct OddScalar {
    WordsOf<F> words;
    typename Isa::Vector negated;
  };

  static LIMBSLICE_NOINLINE OddScalar make_odd(const U* k) {
    const auto odd = [&](int lane) { return odd_form(k[lane], Curve::kOrder.value); };
    return {gather_words<Isa>(odd),
            gather_lanes<Isa>([&](int lane) { return mask_if_even(k[lane]); })};
  }

  LIMBSLICE_NOINLINE void load_point(const Point* p) {
    entry_.x = load<F>(gather_words<Isa>([&](int lane) { return p[lane].x; }));
    entry_.y = load<F>(gather_words<Isa>([&](int lane) { return p[lane].y; }));
  }

  [[nodiscard]] LIMBSLICE_NOINLINE typename Isa::Vector mask_if_infinity() const {
    U z[kRequests];
    store(z, result_.z);
    return gather_lanes<Isa>([&](int lane) { return mask_if_zero(z[lane]); });
  }

  // result_ = [x]entry_
  LIMBSLICE_NOINLINE void short_multiple(const U* x) {
    const auto scalar = gather_words<Isa>([&](int lane) { return x[lane]; });
    set_affine(sum_, entry_);
    set_affine(other_, entry_);
    odd_multiple_of_sum<4, 128>(scalar);
    // The digits stood for x | 1. Odd lanes add infinity, (0 : y : 0).
    other_.x = select(mask_if_even(scalar), other_.x, zero<F>());
    other_.y = -other_.y;
    other_.z = select(mask_if_even(scalar), other_.z, zero<F>());
    adder_.add(result_, other_);
  }

  // out = sum_ + entry_
  LIMBSLICE_INLINE void add_last(Projective<F>& out) {
    to_projective(out, sum_);
    set_affine(last_addend_, entry_);
    adder_.add(out, last_addend_);
  }

  LIMBSLICE_NOINLINE void pick_base(const Window& window, const Digit<Isa>& digit, Secrecy kind) {
    if constexpr (kRequests == 1) {
      if (kind == Secrecy::known) return load_base(window, digit, AddressSelector{digit.index});
    }
    load_base(window, digit, typename Isa::template Selector<Window::kEntries>(digit.index));
  }

  LIMBSLICE_INLINE void load_base(const Window& window, const Digit<Isa>& digit,
                                  const auto& selector) {
    entry_.x = load<F>(pick_words<Isa>(selector, window.x));
    entry_.y = negate_if(digit.negative, load<F>(pick_words<Isa>(selector, window.y)));
  }

  LIMBSLICE_NOINLINE void base_multiple(Projective<F>& out, const U* k, Secrecy kind) {
    constexpr int kTop = (U::kBits - 1) / kBaseWidth;
    const OddScalar scalar = make_odd(k);
    pick_base(Curve::kBaseTable[0], odd_digit<kBaseWidth>(scalar.words, 0), kind);
    set_affine(sum_, entry_);
    for (int window = 1; window < kTop; window++) {
      pick_base(Curve::kBaseTable[window], odd_digit<kBaseWidth>(scalar.words, window), kind);
      add_distinct(sum_, entry_);
    }
    pick_base(Curve::kBaseTable[kTop], top_odd_digit<kBaseWidth>(scalar.words, kTop), kind);
    add_last(out);
    out.y = negate_if(scalar.negated, out.y);
  }

  static LIMBSLICE_NOINLINE void invert(Element<F>& a) {
    constexpr U kNumerator =
        shifted_constant(Curve::kPrime.r, F::kMontgomeryBits, Curve::kPrime.value);
    U values[kRequests];
    store(values, a);
    divide_all(kNumerator, values, kRequests, Curve::kPrime);
    a = load<F>(gather_words<Isa>([&](int lane) { return values[lane]; }));
  }

  // Fills table_ with the odd multiples of sum_, affine so that adding them is cheap.
  LIMBSLICE_NOINLINE void fill_table(int entries) {
    double_co_z(table_[0], sum_);
    entry_.x = sum_.x;
    entry_.y = sum_.y;
    for (int i = 1; i < entries; i++) {
      add_co_z(table_[i], z_ratios_[i], entry_, table_[i - 1]);
      sum_.z = sum_.z * z_ratios_[i];
    }
    invert(sum_.z);
    for (int i = entries - 1; i > 0; i--) {
      rescale(table_[i], sum_.z);
      sum_.z = sum_.z * z_ratios_[i];
    }
    rescale(table_[0], sum_.z);
  }

  template <int kEntries>
  LIMBSLICE_NOINLINE void pick(const Digit<Isa>& digit) {
    entry_.x = pick_member<Isa, kEntries>(table_, &Affine<F>::x, digit.index);
    entry_.y =
        negate_if(digit.negative, pick_member<Isa, kEntries>(table_, &Affine<F>::y, digit.index));
  }

  // result_ = [scalar | 1]sum_. A narrow window saves doublings only if it is the last.
  template <int kWidth, int kBits>
  LIMBSLICE_NOINLINE void odd_multiple_of_sum(const WordsOf<F>& scalar) {
    constexpr int kEntries = 1 << (kWidth - 1);
    constexpr int kLastWidth = (kBits - 1) % kWidth + 1;
    constexpr int kTop = (kBits - kLastWidth) / kWidth - 1;
    static_assert(kEntries <= kMaxEntries);
    fill_table(kEntries);
    pick<kEntries>(top_odd_digit<kWidth>(scalar, kTop, kLastWidth));
    set_affine(sum_, entry_);
    for (int window = kTop - 1; window >= 0; window--) {
      pick<kEntries>(odd_digit<kWidth>(scalar, window, kLastWidth));
      for (int i = 0; i < kWidth; i++) double_point(sum_);
      add_distinct(sum_, entry_);
    }
    pick<kEntries>(odd_digit<kLastWidth>(scalar, 0));
    for (int i = 0; i < kLastWidth; i++) double_point(sum_);
    add_last(result_);
  }

  // result_ = [k]sum_
  LIMBSLICE_NOINLINE void multiple_of_sum(const U* k) {
    const OddScalar scalar = make_odd(k);
    odd_multiple_of_sum<5, U::kBits>(scalar.words);
    result_.y = negate_if(scalar.negated, result_.y);
  }

  // multiply for one public scalar: a sixth fewer additions, from half the multiples.
  LIMBSLICE_NOINLINE void multiply_alone_var(const U* k, const Point* p) {
    const auto [digits, top] = sliding_digits_var(odd_form(*k, Curve::kOrder.value));
    const auto pick_var = [this](int digit) {
      entry_ = table_[(digit < 0 ? -digit : digit) / 2];
      if (digit < 0) entry_.y = -entry_.y;
    };
    load_point(p);
    set_affine(sum_, entry_);
    fill_table(SlidingDigits<U>::kMultiples);
    pick_var(digits[top]);
    set_affine(sum_, entry_);
    for (int i = top - 1; i >= 0; i--) {
      double_point(sum_);
      if (digits[i] == 0) continue;
      pick_var(digits[i]);
      if (i > 0) add_distinct(sum_, entry_);
    }
    if (top > 0) {
      add_last(result_);  // the scalar is odd, so digit 0 is not zero
    } else {
      set_affine(result_, entry_);
    }
    result_.y = negate_if(mask_if_even(*k), result_.y);
  }

  // The object lives in scratch, which keeps all this off the stack.
  Affine<F> table_[kMaxEntries];
  Element<F> z_ratios_[kMaxEntries];
  Affine<F> entry_;
  Jacobian<F> sum_;
  Projective<F> result_, other_, last_addend_;
  CompleteAdder<Curve, F> adder_;
  typename Isa::Vector at_infinity_;
};

}  // namespace
}  // namespace limbslice
