// Runs the fields' own templates, and whole formulas over them, on ranges that cover all inputs.
#include <gtest/gtest.h>

#include <utility>

#include "kernels/curve25519/edwards_parallel.h"
#include "kernels/curve25519/field/doubles.h"
#include "kernels/curve25519/field/ifma.h"
#include "kernels/curve25519/field/radix29.h"
#include "kernels/curve25519/montgomery.h"
#include "kernels/curve25519/montgomery_parallel4.h"
#include "kernels/curve25519/montgomery_parallel8.h"
#include "kernels/field/solinas_ifma.h"
#include "kernels/field/solinas_radix29.h"
#include "kernels/p256/constants.h"
#include "kernels/p384/curve.h"
#include "kernels/sm2/curve.h"
#include "kernels/sm2/field/doubles.h"
#include "kernels/weierstrass/co_z_ladders.h"
#include "kernels/weierstrass/parallel_windows.h"
#include "test/kernels/field/curve1174.h"
#include "test/kernels/field/intervals.h"

namespace limbslice::test {
namespace {

template <class F>
constexpr bool kIsReal = requires { F::kScale; };

template <class F>
typename F::Limbs widest(int magnitude) {
  typename F::Limbs a;
  for (int i = 0; i < kLimbCount<F>; i++) {
    if constexpr (kIsReal<F>) {
      const long double bound = magnitude * F::limb_bound(i);
      a.limb[i] = {-bound, bound, F::kOffsets[i] + F::kScale};
    } else {
      const Int128 bound = Int128{magnitude} * F::limb_bound(i);
      a.limb[i] = {F::kSigned ? -bound : 0, bound};
    }
  }
  return a;
}

template <class F>
void require_within(const typename F::Limbs& a, int magnitude) {
  const typename F::Limbs limit = widest<F>(magnitude);
  for (int i = 0; i < kLimbCount<F>; i++) {
    if constexpr (kIsReal<F>) {
      require(a.limb[i].unit >= limit.limb[i].unit, "a limb has bits below its weight");
      // Doubles this large are multiples of the unit, so the outward rounding can be dropped.
      const auto whole = [&](long double x) {
        return std::trunc(std::ldexp(x, -limit.limb[i].unit));
      };
      require(whole(a.limb[i].size()) <= whole(limit.limb[i].high), "a limb exceeds its bound");
    } else {
      require(a.limb[i].low >= limit.limb[i].low && a.limb[i].high <= limit.limb[i].high,
              "a limb exceeds its bound");
    }
  }
}

// Becomes the widest value of whatever element it initialises.
constexpr struct {
  template <class F, int kMagnitude>
  operator Element<F, kMagnitude>() const {
    return {widest<F>(kMagnitude)};
  }
} kAny;

template <class F, int... kMagnitudes>
void require_within(const Element<F, kMagnitudes>&... elements) {
  (require_within<F>(elements.limbs, kMagnitudes), ...);
}

template <int kCount>
void for_each_magnitude(auto check) {
  [&]<int... kIndices>(std::integer_sequence<int, kIndices...>) {
    (check(std::integral_constant<int, kIndices + 1>()), ...);
  }(std::make_integer_sequence<int, kCount>());
}

template <class F>
void check_products(int max_product) {
  for (int a = 1; a <= F::kMaxMagnitude; a++) {
    for (int b = 1; b <= F::kMaxMagnitude && a * b <= max_product; b++) {
      require_within<F>(F::multiply(widest<F>(a), widest<F>(b)), kProductMagnitude<F>);
      if (a == b) require_within<F>(F::square(widest<F>(a)), kProductMagnitude<F>);
    }
  }
}

template <class F>
class FieldBounds : public testing::Test {};

using Fields =
    testing::Types<P25519Radix51<Intervals>, P25519Radix29<Intervals>, P25519Doubles<Intervals>,
                   P25519Ifma<Intervals>, P1174Radix29<Intervals>, Sm2Doubles<Intervals>,
                   SolinasRadix29<kSm2Prime, Intervals>, SolinasIfma<kSm2Prime, Intervals>,
                   SolinasRadix29<kP256Prime, Intervals>, SolinasIfma<kP256Prime, Intervals>,
                   SolinasRadix29<kP384Prime, Intervals>, SolinasIfma<kP384Prime, Intervals>>;
TYPED_TEST_SUITE(FieldBounds, Fields);

TYPED_TEST(FieldBounds, ProductsAndCarriesKeepTheirStatedMagnitude) {
  using F = TypeParam;
  EXPECT_NO_THROW(check_products<F>(F::kMaxProduct));
  const auto largest = widest<F>(F::kMaxMagnitude);
  EXPECT_NO_THROW(require_within<F>(F::carry(largest), 1));
  if constexpr (F::kMontgomeryBits == 0) {
    EXPECT_NO_THROW(require_within<F>(F::template multiply_small<121666>(largest), 1));
  }
}

// The bounds are linear in each magnitude, so the least and the most of one side are enough.
TYPED_TEST(FieldBounds, SumsAndDifferencesKeepTheirStatedMagnitude) {
  using F = TypeParam;
  const Element<F> least = kAny;
  const Element<F, F::kMaxMagnitude> most = kAny;
  for_each_magnitude<F::kMaxMagnitude / kProductMagnitude<F>>([&](auto products) {
    const Element<F, products() * kProductMagnitude<F>> a = kAny;
    EXPECT_NO_THROW(require_within(a + least, least - a, a + most, most - a, a - most, -a));
  });
}

TYPED_TEST(FieldBounds, ConversionsFit) {
  using F = TypeParam;
  const auto any = Intervals::Vector::any_word();
  WordsOf<F> words;
  std::ranges::fill(words.word, any);
  if (F::kMontgomeryBits == 0) words.word[3] = any >> 1;
  EXPECT_NO_THROW(require_within(load<F>(words)));

  // to_words reads limbs as signed integers, of 52 bits from a double, and sums them.
  long double total = 0;
  for (int i = 0; i < kLimbCount<F>; i++) {
    long double size = widest<F>(F::kMaxMagnitude).limb[i].size();
    if constexpr (kIsReal<F>) size = std::ldexp(size, -F::kOffsets[i] - F::kScale);
    EXPECT_LT(size, kIsReal<F> ? 0x1p51L : 0x1p63L);
    total += std::ldexp(size, F::kOffsets[i]);
  }
  EXPECT_LT(total, std::ldexp(1.0L, UintOf<F>::kBits + 14));
}

template <class F>
void check_25519_formulas() {
  typename MontgomeryLadder<F>::Point p2 = {kAny, kAny}, p3 = p2;
  MontgomeryLadder<F>::step(p2, p3, kAny, {});
  require_within(p2.x, p2.z, p3.x, p3.z);

  const auto check = [](auto formula) {
    typename Edwards<F>::Point p = {kAny, kAny, kAny, kAny, kAny};
    formula(p);
    require_within(p.x, p.y, p.z, p.e, p.h);
  };
  check(Edwards<F>::double_point);
  check([](auto& p) { Edwards<F>::add(p, {kAny, kAny, kAny, kAny}); });
  check([](auto& p) { Edwards<F>::add_affine(p, {kAny, kAny, kAny}); });
}

template <class F>
void check_weierstrass_formulas() {
  using Curve = std::conditional_t<UintOf<F>::kBits == 256, Sm2Curve, P384Curve>;  // for any b
  Jacobian<F> doubled = {kAny, kAny, kAny}, added = doubled;
  double_point(doubled);
  add_distinct<F>(added, {kAny, kAny});
  add_distinct<F>(added, {kAny, kAny}, kAny);
  require_within(doubled.x, doubled.y, doubled.z, added.x, added.y, added.z);

  Affine<F> sum = {kAny, kAny}, p = sum;
  Element<F> ratio = kAny;
  add_co_z<F>(sum, ratio, p, {kAny, kAny});
  require_within(sum.x, sum.y, ratio, p.x, p.y);

  Projective<F> complete = {kAny, kAny, kAny};
  CompleteAdder<Curve, F>().add(complete, {kAny, kAny, kAny});
  require_within(complete.x, complete.y, complete.z);

  Projective<F> lanes = {kAny, kAny, kAny};
  add_pairs<Curve>(lanes);
  require_within(lanes.x, lanes.y, lanes.z);
}

TYPED_TEST(FieldBounds, WholeFormulasStayWithinTheirTypes) {
  if constexpr (TypeParam::kMontgomeryBits == 0) {
    EXPECT_NO_THROW(check_25519_formulas<TypeParam>());
  } else {
    EXPECT_NO_THROW(check_weierstrass_formulas<TypeParam>());
  }
}

template <class F>
void check_ladder_parallel4() {
  Sum<F, 4> state = kAny;
  MontgomeryParallel4<F>::step(state, kAny, {});
  require_within(state, hadamard(state));
}

template <class F>
void check_ladder_parallel8() {
  typename MontgomeryParallel8<F>::State state = kAny;
  MontgomeryParallel8<F>::step(state, {});
  require_within(state, hadamard(state));
}

template <class F>
void check_edwards_parallel() {
  typename EdwardsParallel<F>::Point doubled = kAny, added = kAny;
  EdwardsParallel<F>::double_point(doubled);
  EdwardsParallel<F>::add(added, kAny);
  require_within(doubled, added);
}

TEST(ParallelFormulas, FormulasStayWithinTheirTypes) {
  EXPECT_NO_THROW(check_ladder_parallel4<P25519Doubles<Intervals>>());
  EXPECT_NO_THROW(check_ladder_parallel8<P25519Ifma<Intervals>>());
  EXPECT_NO_THROW(check_edwards_parallel<P25519Doubles<Intervals>>());
  EXPECT_NO_THROW(check_edwards_parallel<P25519Ifma<Intervals>>());

  CoZLadder<Sm2Doubles<Intervals>> l = {kAny, kAny, kAny, kAny, kAny};
  EXPECT_NO_THROW(l.step(l, {}));
  EXPECT_NO_THROW(require_within(l.doubled, l.sum, l.powers, l.xs, l.ys));
}

TEST(PlantedFault, AProductLimitThatIsTooGenerousIsCaught) {
  EXPECT_THROW(check_products<P25519Radix29<Intervals>>(15), std::range_error);
  EXPECT_THROW(check_products<P25519Doubles<Intervals>>(32), std::range_error);
  EXPECT_THROW(check_products<P25519Radix51<Intervals>>(128), std::range_error);
  EXPECT_THROW(check_products<P1174Radix29<Intervals>>(15), std::range_error);
  EXPECT_THROW((check_products<SolinasRadix29<kSm2Prime, Intervals>>(21)), std::range_error);
  EXPECT_THROW((check_products<SolinasRadix29<kP256Prime, Intervals>>(21)), std::range_error);
  EXPECT_THROW((check_products<SolinasRadix29<kP384Prime, Intervals>>(12)), std::range_error);
  using Wider = SolinasIfma<kP384Prime, Intervals>;
  EXPECT_THROW(Wider::square(widest<Wider>(128)), std::range_error);
  using Solinas = SolinasIfma<kP256Prime, Intervals>;
  EXPECT_THROW(Solinas::square(widest<Solinas>(128)), std::range_error);
  EXPECT_THROW(check_products<Sm2Doubles<Intervals>>(128), std::range_error);
  using Ifma = P25519Ifma<Intervals>;
  EXPECT_THROW(Ifma::square(widest<Ifma>(2)), std::range_error);
}

TEST(PlantedFault, ASubnormalIsCaught) {
  EXPECT_THROW(Intervals::real(0x1p-600) * Intervals::real(0x1p-600), std::range_error);
}

}  // namespace
}  // namespace limbslice::test
