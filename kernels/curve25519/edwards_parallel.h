// The formulas of edwards.h in parallel form: one request, with a coordinate in each of four lanes.
// An addition is two vector products, and a doubling one square and one product.
#pragma once

#include "kernels/curve25519/constants.h"
#include "kernels/curve25519/edwards.h"
#include "kernels/curve25519/field/radix51.h"
#include "kernels/field/shuffles.h"
#include "kernels/isa/word.h"

namespace limbslice {
namespace {

// Multiples of the base point use all the lanes of CombField, which are four or eight.
template <Field FieldType, Field CombField = FieldType>
struct EdwardsParallel {
  using F = FieldType;
  using Isa = typename F::Isa;
  using DecodingField = P25519Radix51<Word>;  // a square root has no parallel work
  static constexpr int kRequests = 1;

  using Point = Product<F>;  // (y, x, z, t); a formula leaves (hg, ef, gf, he)
  using Addend = Loaded<F>;  // (y + x, y - x, 2z, 2dt)

  static LIMBSLICE_NOINLINE void set_affine(Point& p, const Words<Isa>& x, const Words<Isa>& y) {
    p = load_four<F>(first_lane(y), first_lane(x), {1}, first_lane(x)) *
        load_four<F>({1}, {1}, {1}, first_lane(y));
  }

  static LIMBSLICE_INLINE void store_point(U256* x, U256* y, U256* z, const Point& p) {
    U256 lanes[4];
    store(lanes, p);
    *y = lanes[0];
    *x = lanes[1];
    *z = lanes[2];
  }

  static LIMBSLICE_NOINLINE void set_addend(Addend& q, const Point& p) {
    const auto factors = [](int i) LIMBSLICE_ALWAYS {
      const uint64_t one = i == 0 ? 1 : 0;
      return Isa::lanes(one, one, 2 * one, kEd25519TwoD.word[i]);
    };
    q = sum_and_difference(p) * load<F>({{factors(0), factors(1), factors(2), factors(3)}});
  }

  static LIMBSLICE_NOINLINE void double_point(Point& p) {
    if constexpr (ScheduledField<F>) return F::kDoublePointAssembly(&p);
    const auto yxyz = shuffle<0, 1, 0, 2>(p);
    const auto squares =  // (yy, xx, ss, zz), where s = x + y
        square(scale_and_add<0, 0, 1, 0>(shuffle<1, 1, 1, 1>(p), yxyz));
    const auto sums =  // (h, g, ss, 2zz)
        scale_and_add<1, -1, 0, 1>(squares, shuffle<1, 0, 2, 3>(squares));
    const auto hgef = as_factor(scale_and_add<0, 0, -1, -1>(shuffle<0, 1, 0, 1>(sums), sums));
    const auto gffe = shuffle<1, 3, 3, 2>(hgef);
    p = shuffle<0, 2, 1, 0>(hgef) * gffe;
  }

  static LIMBSLICE_NOINLINE void add(Point& p, const Addend& q) {
    if constexpr (ScheduledField<F>) return F::kAddPointAssembly(&p, &q);
    const auto hegf = as_factor(hadamard(sum_and_difference(p) * q));
    const auto gffe = shuffle<2, 3, 3, 1>(hegf);
    p = shuffle<0, 1, 2, 0>(hegf) * gffe;
  }

  // p = [scalar]B for an odd scalar. Each lane sums its share of the comb by itself, and only those
  // sums are added across the lanes.
  static LIMBSLICE_NOINLINE void multiply_base(Point& p, const Words<Isa>& scalar) {
    typename Comb::Point sums;
    sum_shares(sums, splat_words<CombIsa>(first_lane(scalar)));
    add_shares(p, sums);
  }

  static LIMBSLICE_NOINLINE void negate(Addend& q, const Addend& positive) {
    q = shuffle<0, 1, 2, 7>(shuffle<1, 0, 2, 3>(positive), -positive);
  }

 private:
  using Comb = Edwards<CombField>;
  using CombIsa = typename CombField::Isa;
  // Lane i takes offset i / kShares of the comb, in every block whose number is i modulo kShares.
  static constexpr int kShares = CombIsa::kLanes / kCombSpacing;

  static LIMBSLICE_NOINLINE void sum_shares(typename Comb::Point& sums, const Words<CombIsa>& k) {
    static_assert(kShares <= 2 && kCombBlocks % 2 == 1);
    const auto offsets = gather_lanes<CombIsa>([](int lane) { return lane / kShares; });
    const auto second_share = gather_lanes<CombIsa>([](int lane) { return -(lane % kShares); });
    for (int block = 0; block < kCombBlocks; block += kShares) {
      const auto by_share = [&](auto of_block) LIMBSLICE_ALWAYS {
        if constexpr (kShares == 1) return of_block(block);
        return CombIsa::select(second_share, of_block(larger(block - 1, 0)), of_block(block));
      };
      const Digit<CombIsa> digit = comb_digit<CombIsa>(
          by_share([&](int own) LIMBSLICE_ALWAYS { return comb_bits(k, own); }) >> offsets);
      const CombSelector<CombIsa> selector(digit.index);
      auto q = Comb::entry(digit.negative, [&](auto coordinate) LIMBSLICE_ALWAYS {
        Words<CombIsa> words;
        LIMBSLICE_UNROLL
        for (int w = 0; w < 4; w++) {
          words.word[w] = by_share([&](int own) LIMBSLICE_ALWAYS {
            return selector.pick((kEd25519Comb[own].*coordinate)[w]);
          });
        }
        return words;
      });
      if (block == 0) {
        // The second share has one block fewer, and starts from the neutral point.
        if constexpr (kShares == 2) {
          const auto half = constant<CombField>(kOneHalf);
          q.y_plus_x = select(second_share, half, q.y_plus_x);
          q.y_minus_x = select(second_share, half, q.y_minus_x);
        }
        Comb::set_point(sums, q);
      } else {
        Comb::add_affine(sums, q);
      }
    }
  }

  // The sum of each lane's point times 2^offset, by Horner's rule.
  static LIMBSLICE_NOINLINE void add_shares(Point& p, const typename Comb::Point& sums) {
    const Product<CombField> t = sums.e * sums.h;
    const Loaded<CombField> addends[4] = {sums.y + sums.x, sums.y - sums.x, twice(sums.z),
                                          t * constant<CombField>(kEd25519TwoD)};
    p = from_lane(CombIsa::kLanes - 1, sums.y, sums.x, sums.z, t);
    for (int lane = CombIsa::kLanes - 2; lane >= 0; lane--) {
      if (lane % kShares == kShares - 1) double_point(p);
      add(p, from_lane(lane, addends[0], addends[1], addends[2], addends[3]));
    }
  }

  // The values that four elements hold in one lane.
  template <int A>
  static LIMBSLICE_INLINE Element<F, A> from_lane(int lane, const Element<CombField, A>& a,
                                                  const Element<CombField, A>& b,
                                                  const Element<CombField, A>& c,
                                                  const Element<CombField, A>& d) {
    Element<F, A> result;
    LIMBSLICE_UNROLL
    for (int i = 0; i < kLimbCount<F>; i++) {
      using Limb = std::remove_reference_t<decltype(result.limbs.limb[i])>;
      result.limbs.limb[i] = Limb{a.limbs.limb[i][lane], b.limbs.limb[i][lane],
                                  c.limbs.limb[i][lane], d.limbs.limb[i][lane]};
    }
    return result;
  }

  static LIMBSLICE_INLINE auto sum_and_difference(const Point& p) {
    return scale_and_add<1, -1, 0, 0>(p, shuffle<1, 0, 2, 3>(p));
  }
};

}  // namespace
}  // namespace limbslice
