// One request, with the windows of its scalar divided among the lanes. Each lane sums its share,
// and the complete formulas then add the lanes.
//
// Digits are odd, so a lane's sum plus or minus its next addend is a non-zero multiple of the
// point, below R < 2n in size. It could be n times the point only if it had both the lowest
// window, to be odd, and the top one, to be large. No lane has both, so no addition in a lane is
// special.
#pragma once

#include <utility>

#include "kernels/field/pairs.h"
#include "kernels/isa/word.h"
#include "kernels/weierstrass/multiply.h"

namespace limbslice {
namespace {

// The first half of add_pairs. For the points 1 and 2 of a pair, x becomes x1 x2 in the first lane
// and (x1 + z1)(x2 + z2) in the second. Likewise z gets z1 z2 and x + y, and y gets y1 y2 and y +
// z.
template <Field F>
LIMBSLICE_NOINLINE void multiply_across_pairs(Projective<F>& p) {
  const auto products = [](const auto& a, const auto& b)
                            LIMBSLICE_ALWAYS { return pair(a, b) * partners(pair(b, a)); };
  const auto first = products(p.x, p.x + p.z);
  const auto second = products(p.z, p.x + p.y);
  p.y = products(p.y, p.y + p.z);
  p.x = first;
  p.z = second;
}

// The second half: each coordinate of the sum is that of the two lanes, added.
template <WeierstrassCurve Curve, Field F>
LIMBSLICE_NOINLINE void combine_across_pairs(Projective<F>& p) {
  const auto xx = firsts(p.x);
  const auto zz = firsts(p.z);
  const auto yy = firsts(p.y);
  const auto xz = seconds(p.x) - xx - zz;
  const auto by_b = constant<F>(Curve::kB) * pair(zz, xz);
  const auto u = thrice(xz - firsts(by_b));
  const auto v = thrice(seconds(by_b) - xx - thrice(zz));
  const auto w = thrice(xx - zz);
  const auto xy = seconds(p.z) - xx - yy;
  const auto yz = seconds(p.y) - yy - zz;
  set_product(p.x, pair(xy, -yz), pair(yy + u, v));
  set_product(p.y, pair(yy + u, w), pair(yy - u, v));
  set_product(p.z, pair(yz, xy), pair(yy - u, w));
}

// Lane i gets the sum of lanes 2i and 2i + 1. These are CompleteAdder's formulas, with each lane of
// a pair making half of the products. As two calls, they need less stack.
template <WeierstrassCurve Curve, Field F>
LIMBSLICE_NOINLINE void add_pairs(Projective<F>& p) {
  multiply_across_pairs(p);
  combine_across_pairs<Curve>(p);
  p.x = packed_firsts(p.x + partners(p.x));
  p.y = packed_firsts(p.y + partners(p.y));
  p.z = packed_firsts(p.z + partners(p.z));
}

// Multiplies only G. The public functions of both classes match those of Weierstrass.
template <WeierstrassCurve CurveType, FieldOf<CurveType> F>
class FixedBaseParallelWindows {
 public:
  using Curve = CurveType;
  using U = typename Curve::U;
  static constexpr int kRequests = 1;

  void multiply_base(const U* k) {
    base_shares(result_, *k);
    add_lanes(result_);
  }

  void store_result(U* x, U* y, U* z) const { store_point(x, y, z, result_); }

 protected:
  using Isa = typename F::Isa;
  static constexpr int kLanes = Isa::kLanes;

  // The digits of one scalar, which may be even.
  template <int kWidth>
  struct Digits {
    static constexpr int kTop = (U::kBits - 1) / kWidth;
    Words<Word, U::kWords> odd;
    uint64_t negated;

    LIMBSLICE_INLINE explicit Digits(const U& k)
        : odd(splat_words<Word>(odd_form(k, Curve::kOrder.value))), negated(mask_if_even(k)) {}

    LIMBSLICE_INLINE Digit<Word> operator[](int window) const {
      const Digit<Word> digit =
          window == kTop ? top_odd_digit<kWidth>(odd, window) : odd_digit<kWidth>(odd, window);
      return {digit.index, digit.negative ^ negated};
    }
  };

  // Set in lane `first` and above.
  static LIMBSLICE_INLINE typename Isa::Vector mask_from_lane(int first) {
    constexpr auto kNumbers = []<size_t... kLane>(std::index_sequence<kLane...>) {
      return typename Isa::Vector{kLane...};
    };
    return ~Isa::mask_from_bit((kNumbers(std::make_index_sequence<kLanes>()) - first) >> 63);
  }

  // Lane i sums windows i, i + kLanes and so on of [k]G.
  LIMBSLICE_NOINLINE void base_shares(Projective<F>& out, const U& k) {
    static_assert((kWindows - 1) % kLanes != 0);
    const Digits<kTableWidth> digits(k);
    pick_bases(first_, digits, 0);
    pick_bases(entry_, digits, kLanes);
    add_co_z(first_sum_, sum_.z, first_, entry_);
    sum_.x = first_sum_.x;
    sum_.y = first_sum_.y;
    for (int first = 2 * kLanes; first < kWindows; first += kLanes) {
      if (first + kLanes > kWindows) before_last_ = sum_;
      pick_bases(entry_, digits, first);
      add_distinct(sum_, entry_);
    }
    // Some lanes had no window in the last round.
    if constexpr (kWindows % kLanes != 0) {
      const auto idle = mask_from_lane(kWindows % kLanes);
      sum_.x = select(idle, before_last_.x, sum_.x);
      sum_.y = select(idle, before_last_.y, sum_.y);
      sum_.z = select(idle, before_last_.z, sum_.z);
    }
    to_projective(out, sum_);
  }

  // Leaves the sum of all lanes in each.
  static LIMBSLICE_INLINE void add_lanes(Projective<F>& p) {
    for (int count = kLanes; count > 1; count /= 2) add_pairs<Curve>(p);
  }

  // Takes the first lane. F's limbs are signed integers.
  static LIMBSLICE_NOINLINE void store_point(U* x, U* y, U* z, const Projective<F>& p) {
    const auto value = [](const Element<F>& a) {
      int64_t limbs[kLimbCount<F>];
      for (int i = 0; i < kLimbCount<F>; i++) limbs[i] = static_cast<int64_t>(a.limbs.limb[i][0]);
      return reduce_limbs(limbs, F::kOffsets, Curve::kPrime);
    };
    *x = value(p.x);
    *y = value(p.y);
    *z = value(p.z);
  }

  Affine<F> entry_;
  Jacobian<F> sum_;
  Projective<F> result_;

 private:
  static constexpr const auto& table() {
    if constexpr (kLanes == 8) {
      return Curve::kSmallBaseTable;
    } else {
      return Curve::kBaseTable;
    }
  }

  using Window = std::remove_cvref_t<decltype(table()[0])>;
  static constexpr int kTableWidth = Window::kWidth;
  static constexpr int kWindows = Digits<kTableWidth>::kTop + 1;

  // Lane i gets the addend of window first + i, if there is one.
  static LIMBSLICE_NOINLINE void pick_bases(Affine<F>& out, const Digits<kTableWidth>& digits,
                                            int first) {
    WordsOf<F> x = {};
    WordsOf<F> y = {};
    auto negative = Isa::splat(0);
    for (int lane = 0; lane < kLanes && first + lane < kWindows; lane++) {
      const Window& window = table()[first + lane];
      const Digit<Word> digit = digits[first + lane];
      const typename Isa::template UniformSelector<Window::kEntries> selector(
          Isa::splat(digit.index));
      const auto mask = mask_from_lane(lane);
      LIMBSLICE_UNROLL
      for (int i = 0; i < U::kWords; i++) {
        x.word[i] = Isa::select(mask, selector.pick(window.x[i]), x.word[i]);
        y.word[i] = Isa::select(mask, selector.pick(window.y[i]), y.word[i]);
      }
      negative = Isa::select(mask, Isa::splat(digit.negative), negative);
    }
    out.x = load<F>(x);
    out.y = negate_if(negative, load<F>(y));
  }

  Jacobian<F> before_last_;
  Affine<F> first_, first_sum_;
};

// Multiplies any point. Each lane takes kLaneBits adjacent bits of the scalar. The doublings
// that give the lanes their starting points form one chain. That is fastest in a field of one lane,
// and sees only the point, which is public.
template <WeierstrassCurve Curve, FieldOf<Curve> F, FieldOf<Curve> ChainField>
class ParallelWindows : public FixedBaseParallelWindows<Curve, F> {
  using Base = FixedBaseParallelWindows<Curve, F>;
  using Base::add_lanes, Base::base_shares, Base::entry_, Base::kLanes, Base::result_, Base::sum_;
  using typename Base::Isa;
  static_assert(ChainField::Isa::kLanes == 1 && ChainField::kMontgomeryBits == Curve::U::kBits);

 public:
  using U = typename Curve::U;
  using Point = CurvePoint<U>;

  void multiply(const U* k, const Point* p) {
    set_affine(chain_, load_point(*p));
    chain_shares(*k);
    add_lanes(result_);
  }

  void multiply_point_and_base(const U* k, const Point* p) {
    multiply(k, p);
    base_shares(other_, *k);
    add_lanes(other_);
  }

  void multiply_joint_var(const U* s, const U* t, const Point* p) {
    set_affine(chain_, load_point(*p));
    chain_shares(*t);
    base_shares(other_, *s);
    adder_.add(result_, other_);
    add_lanes(result_);
  }

  // If P + [x]R is infinity, every z from then on is zero.
  void multiply_mqv(const U* t, const Point* p, const U* x, const Point* r) {
    Projective<ChainField> sum;
    Projective<ChainField> addend;
    short_multiple_var(chain_, *x, load_point(*r));
    to_projective(sum, chain_);
    set_affine(addend, load_point(*p));
    CompleteAdder<Curve, ChainField>().add(sum, addend);
    to_jacobian(chain_, sum);
    chain_shares(*t);
    add_lanes(result_);
  }

  void store_second_result(U* x, U* y, U* z) const { Base::store_point(x, y, z, other_); }

 private:
  static constexpr int kWidth = 4;
  static constexpr int kEntries = 1 << (kWidth - 1);
  static constexpr int kLaneBits = U::kBits / kLanes;
  static constexpr int kLaneWindows = kLaneBits / kWidth;

  struct Multiple {
    Affine<F> xy;
    Element<F> z;
  };

  static LIMBSLICE_INLINE Affine<ChainField> load_point(const Point& p) {
    return {constant<ChainField>(p.x), constant<ChainField>(p.y)};
  }

  // Lane i of sum_ gets [2^(i kLaneBits)]chain_.
  LIMBSLICE_NOINLINE void deal_chain_to_lanes() {
    U x[kLanes], y[kLanes], z[kLanes];
    for (int lane = 0; lane < kLanes; lane++) {
      for (int i = 0; lane > 0 && i < kLaneBits; i++) double_point(chain_);
      store(x + lane, chain_.x);
      store(y + lane, chain_.y);
      store(z + lane, chain_.z);
    }
    sum_.x = load<F>(gather_words<Isa>([&](int lane) { return x[lane]; }));
    sum_.y = load<F>(gather_words<Isa>([&](int lane) { return y[lane]; }));
    sum_.z = load<F>(gather_words<Isa>([&](int lane) { return z[lane]; }));
  }

  // Fills table_ with the odd multiples of sum_. Too few are added for an inversion to pay.
  LIMBSLICE_NOINLINE void fill_table() {
    double_co_z(table_[0].xy, sum_);
    table_[0].z = sum_.z;
    entry_.x = sum_.x;
    entry_.y = sum_.y;
    for (int i = 1; i < kEntries; i++) {
      add_co_z(table_[i].xy, entry_z_, entry_, table_[i - 1].xy);
      table_[i].z = table_[i - 1].z * entry_z_;
    }
  }

  LIMBSLICE_NOINLINE void pick(const typename Base::template Digits<kWidth>& digits, int window) {
    const auto digit = [&](int lane) { return digits[lane * kLaneWindows + window]; };
    const auto index = gather_lanes<Isa>([&](int lane) { return digit(lane).index; });
    const auto negative = gather_lanes<Isa>([&](int lane) { return digit(lane).negative; });
    entry_ = pick_member<Isa, kEntries>(table_, &Multiple::xy, index);
    entry_.y = negate_if(negative, entry_.y);
    entry_z_ = pick_member<Isa, kEntries>(table_, &Multiple::z, index);
  }

  // The lanes of result_ get their shares of [k]chain_.
  LIMBSLICE_NOINLINE void chain_shares(const U& k) {
    const typename Base::template Digits<kWidth> digits(k);
    deal_chain_to_lanes();
    fill_table();
    pick(digits, kLaneWindows - 1);
    set_affine(sum_, entry_);
    sum_.z = entry_z_;
    for (int window = kLaneWindows - 2; window >= 0; window--) {
      pick(digits, window);
      for (int i = 0; i < kWidth; i++) double_point(sum_);
      add_distinct(sum_, entry_, entry_z_);
    }
    to_projective(result_, sum_);
  }

  Jacobian<ChainField> chain_;
  Multiple table_[kEntries];
  Element<F> entry_z_;
  Projective<F> other_;
  CompleteAdder<Curve, F> adder_;
};

}  // namespace
}  // namespace limbslice
