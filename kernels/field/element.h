// Field elements that carry their bounds in their type.
//
// An Element<F, M> has limbs at most M times the size that a carry leaves. The operators track M
// through a formula and carry an operand only where the next step could overflow, so no formula
// can compile into an overflow. test/kernels/field/bounds_test.cc checks each field's side of this.
#pragma once

#include <type_traits>

#include "kernels/isa/lanes.h"
#include "kernels/scalar/modulus.h"

namespace limbslice {
namespace {

// The integer as wide as a field's prime, and one of those in each lane.
template <class F>
using UintOf = decltype(F::kModulus.value);
template <class F>
using WordsOf = Words<typename F::Isa, UintOf<F>::kWords>;

// One representation of the integers modulo a prime, on one Isa. Limbs holds the array `limb`.
template <class F>
concept Field = LaneIsa<typename F::Isa> &&
                requires(const typename F::Limbs& a, UintOf<F>* out, const WordsOf<F>& words) {
                  { F::kModulus } -> std::same_as<const Modulus<UintOf<F>::kWords>&>;
                  // The limbs hold x * 2^kMontgomeryBits, which is 0 for a plain field.
                  requires F::kMontgomeryBits == 0 || F::kMontgomeryBits >= UintOf<F>::kBits;
                  {
                    F::kInlineProducts
                  } -> std::same_as<const bool&>;               // whether inlining them pays
                  { F::kSigned } -> std::same_as<const bool&>;  // if so, negation keeps M
                  requires F::kMaxMagnitude >= 1;               // the largest M
                  requires F::kMaxProduct >= 1;  // the largest product of two operands' M

                  // The template arguments are the operands' M, and the functions after them give
                  // the result's.
                  { F::template add<1, 1>(a, a) } -> std::same_as<typename F::Limbs>;
                  { F::template subtract<1, 1>(a, a) } -> std::same_as<typename F::Limbs>;
                  requires F::sum_magnitude(1, 1) <= F::kMaxMagnitude;
                  requires F::difference_magnitude(1, 1) <= F::kMaxMagnitude;

                  // These give M = 1, except that a field may state a larger kProductMagnitude for
                  // the first two.
                  { F::multiply(a, a) } -> std::same_as<typename F::Limbs>;
                  { F::square(a) } -> std::same_as<typename F::Limbs>;
                  { F::carry(a) } -> std::same_as<typename F::Limbs>;

                  // Takes x < 2^255 for a plain field, and otherwise x * R mod p, for the R of
                  // kModulus. Gives M = kLoadMagnitude.
                  { F::from_words(words) } -> std::same_as<typename F::Limbs>;
                  requires F::kLoadMagnitude <= F::kMaxMagnitude;
                  // Writes what the limbs hold, fully reduced, for each lane.
                  F::to_words(out, a);
                };

template <class F, int kMagnitude = 1>
struct Element {
  static_assert(kMagnitude >= 1 && kMagnitude <= F::kMaxMagnitude);
  typename F::Limbs limbs;

  // Widening is free; narrowing carries.
  template <int kOther>
  LIMBSLICE_INLINE operator Element<F, kOther>() const {
    if constexpr (kMagnitude <= kOther) {
      return {limbs};
    } else {
      return {F::carry(limbs)};
    }
  }
};

template <class F>
constexpr int kProductMagnitude = 1;
template <class F>
  requires(F::kProductMagnitude > 1)
constexpr int kProductMagnitude<F> = F::kProductMagnitude;

template <class F>
using Product = Element<F, kProductMagnitude<F>>;

// Room for a factor that is a sum of up to kTerms products, where the field has that much.
template <class F, int kTerms>
using Sum = Element<F, F::kMaxProduct == 1 ? 1 : smaller(kTerms, F::kMaxMagnitude)>;

template <class F>
using Loaded = Element<F, F::kLoadMagnitude>;

template <class F, int A>
LIMBSLICE_INLINE Element<F> carried(const Element<F, A>& a) {
  return a;
}

// Carries now if any product would have to, which saves doing it for each of several copies.
template <class F, int A>
LIMBSLICE_INLINE Sum<F, A> as_factor(const Element<F, A>& a) {
  return a;
}

template <class F>
LIMBSLICE_INLINE Loaded<F> load(const WordsOf<F>& words) {
  return {F::from_words(words)};
}

template <class F>
LIMBSLICE_NOINLINE Loaded<F> constant(const UintOf<F>& value) {
  return load<F>(splat_words<typename F::Isa>(value));
}

template <class F>
LIMBSLICE_INLINE Element<F> zero() {
  return {};
}

template <class F>
LIMBSLICE_INLINE Loaded<F> one() {
  return constant<F>(F::kMontgomeryBits == 0 ? UintOf<F>{1} : F::kModulus.r);
}

template <class F>
LIMBSLICE_NOINLINE void store_limbs(UintOf<F>* out, const typename F::Limbs& a) {
  F::to_words(out, a);
}

// Writes Isa::kLanes values.
template <class F, int A>
LIMBSLICE_INLINE void store(UintOf<F>* out, const Element<F, A>& a) {
  store_limbs<F>(out, a.limbs);
}

template <class F, int A, int B>
LIMBSLICE_INLINE auto operator+(const Element<F, A>& a, const Element<F, B>& b) {
  if constexpr (F::sum_magnitude(A, B) <= F::kMaxMagnitude) {
    return Element<F, F::sum_magnitude(A, B)>{F::template add<A, B>(a.limbs, b.limbs)};
  } else if constexpr (A >= B) {
    return carried(a) + b;
  } else {
    return a + carried(b);
  }
}

template <class F, int A, int B>
LIMBSLICE_INLINE auto operator-(const Element<F, A>& a, const Element<F, B>& b) {
  if constexpr (F::difference_magnitude(A, B) <= F::kMaxMagnitude) {
    return Element<F, F::difference_magnitude(A, B)>{F::template subtract<A, B>(a.limbs, b.limbs)};
  } else if constexpr (A >= B) {
    return carried(a) - b;
  } else {
    return a - carried(b);
  }
}

// A field whose hot functions are the assembly in its family's generated/scheduled.S. That is made
// from the templates themselves, so the bounds hold for both.
template <class F>
concept ScheduledField = requires {
  F::kMultiplyAssembly;
  F::kSquareAssembly;
};

template <class F>
LIMBSLICE_NOINLINE void compiled_multiply(typename F::Limbs& out, const typename F::Limbs& a,
                                          const typename F::Limbs& b) {
  out = F::multiply(a, b);
}

template <class F>
LIMBSLICE_NOINLINE void compiled_square(typename F::Limbs& out, const typename F::Limbs& a) {
  out = F::square(a);
}

// In these two, `out` must not overlap an operand.
template <class F>
inline void multiply_into(typename F::Limbs& out, const typename F::Limbs& a,
                          const typename F::Limbs& b) {
  if constexpr (ScheduledField<F>) {
    F::kMultiplyAssembly(&out, &a, &b);
  } else {
    compiled_multiply<F>(out, a, b);
  }
}

template <class F>
inline void square_into(typename F::Limbs& out, const typename F::Limbs& a) {
  if constexpr (ScheduledField<F>) {
    F::kSquareAssembly(&out, &a);
  } else {
    compiled_square<F>(out, a);
  }
}

// GCC builds a result in its caller's variable only if it is declared in the outermost block.
template <class F>
LIMBSLICE_INLINE Product<F> written_by(auto& routine, const auto&... operands) {
  Product<F> product;
  routine(product.limbs, operands...);
  return product;
}

template <class F, int A, int B>
LIMBSLICE_INLINE Product<F> operator*(const Element<F, A>& a, const Element<F, B>& b) {
  if constexpr (A * B > F::kMaxProduct && A >= B) {
    return carried(a) * b;
  } else if constexpr (A * B > F::kMaxProduct) {
    return a * carried(b);
  } else if constexpr (F::kInlineProducts) {
    return {F::multiply(a.limbs, b.limbs)};
  } else {
    return written_by<F>(multiply_into<F>, a.limbs, b.limbs);
  }
}

template <class F, int A>
LIMBSLICE_INLINE Product<F> square(const Element<F, A>& a) {
  if constexpr (A * A > F::kMaxProduct) {
    return square(carried(a));
  } else if constexpr (F::kInlineProducts) {
    return {F::square(a.limbs)};
  } else {
    return written_by<F>(square_into<F>, a.limbs);
  }
}

// These two save the copy that an assignment makes. `out` must not overlap an operand.
template <class F, int A, int B>
LIMBSLICE_INLINE void set_product(Product<F>& out, const Element<F, A>& a, const Element<F, B>& b) {
  if constexpr (A * B > F::kMaxProduct || F::kInlineProducts) {
    out = a * b;
  } else {
    multiply_into<F>(out.limbs, a.limbs, b.limbs);
  }
}

template <class F, int A>
LIMBSLICE_INLINE void set_square(Product<F>& out, const Element<F, A>& a) {
  if constexpr (A * A > F::kMaxProduct || F::kInlineProducts) {
    out = square(a);
  } else {
    square_into<F>(out.limbs, a.limbs);
  }
}

// For a field that has multiply_small, and kFactor < 2^17.
template <uint32_t kFactor, class F, int A>
LIMBSLICE_INLINE Element<F> times(const Element<F, A>& a) {
  return {F::template multiply_small<kFactor>(a.limbs)};
}

template <class F, int A>
LIMBSLICE_INLINE auto twice(const Element<F, A>& a) {
  return a + a;
}

template <class F, int A>
LIMBSLICE_INLINE auto thrice(const Element<F, A>& a) {
  return a + a + a;
}

template <class F>
concept Halvable = Field<F> && requires(typename F::Limbs a) { F::half(a); };

template <Halvable F>
LIMBSLICE_INLINE Element<F> half(const Element<F>& a) {
  return {F::half(a.limbs)};
}

template <class F, int A>
LIMBSLICE_INLINE auto operator-(const Element<F, A>& a) {
  if constexpr (F::kSigned) {
    return Element<F, A>{F::template subtract<1, A>(zero<F>().limbs, a.limbs)};
  } else {
    return zero<F>() - a;
  }
}

template <class F>
constexpr int kLimbCount = std::extent_v<decltype(F::Limbs::limb)>;

template <class F, int A, int B>
LIMBSLICE_INLINE auto select(const typename F::Isa::Vector& mask, const Element<F, A>& if_set,
                             const Element<F, B>& if_clear) {
  Element<F, larger(A, B)> chosen;
  LIMBSLICE_UNROLL
  for (int i = 0; i < kLimbCount<F>; i++) {
    chosen.limbs.limb[i] = F::Isa::select(mask, if_set.limbs.limb[i], if_clear.limbs.limb[i]);
  }
  return chosen;
}

template <class F, int A>
LIMBSLICE_INLINE auto negate_if(const typename F::Isa::Vector& mask, const Element<F, A>& a) {
  return select(mask, -a, a);
}

}  // namespace
}  // namespace limbslice
