// Exponentiation modulo one number, or modulo two side by side, that are known only at run time.
//
// A vector holds successive limbs of each number, interleaved: (p[0], q[0], p[1], q[1], ...). So a
// single request fills the lanes.
//
// Reduction is not Montgomery's. Row i of a table is the weight of a product's high limb i, modulo
// m, and the high limbs t are folded down as the sum of t[i] * row[i]. No digit waits for another,
// and numbers need no special form. Rows go in pairs, by Winograd's identity:
//
//   t c + t' c' = (t + c') (t' + c) - t t' - c c'
//
// That halves the multiplications, as the sum of t t' is the same in every column, and the sum of
// c c' in every product. Results are about a limb longer than m until `store` reduces them.
#pragma once

#include <concepts>
#include <type_traits>

#include "kernels/bignum/natural.h"

namespace limbslice::bignum {
namespace {

// The lanes of an array of integer vectors.
template <class Vector>
LIMBSLICE_INLINE auto* words(Vector* x) {
  using Word = std::conditional_t<std::is_const_v<Vector>, const uint64_t, uint64_t>;
  return reinterpret_cast<Word*>(x);
}

// The integers modulo each of kNumbers moduli of kBits bits, with one accumulator. A Residue has
// kLimbs limbs of kLimbBits bits for each, and is below 2^(kLimbs * kLimbBits + 1) in size. The
// object needs no initialisation before set_moduli, and is as secret as the moduli.
template <class R>
concept Ring =
    requires(R ring, typename R::Residue x, const Modulus* moduli, int64_t (&limbs)[R::kLimbs]) {
      { x.vectors[0] } -> std::same_as<typename R::Isa::Vector&>;
      R::set_limbs(x, 0, limbs);  // of one number, from limbs in [0, 2^kLimbBits)
      R::get_limbs(limbs, x, 0);
      ring.set_moduli(moduli);
      ring.set(x);
      ring.get(x);
      ring.square();
      ring.multiply(x);
      requires R::kNumbers == 1 || R::kNumbers == 2;
      requires R::kBits <= (R::kLimbs - 1) * R::kLimbBits;
    };

// x = numbers[i] * 2^shift in place i.
template <class R>
void load(typename R::Residue& x, const ConstNumber (&numbers)[R::kNumbers], int shift = 0) {
  x = {};
  for (int i = 0; i < R::kNumbers; i++) {
    int64_t limbs[R::kLimbs];
    to_limbs(limbs, R::kLimbBits, numbers[i], shift);
    R::set_limbs(x, i, limbs);
  }
}

// The tables are built for multiples of the moduli that end this many bits below the top limb.
constexpr int kHeadroom = 10;

template <class R>
void load_shifted_moduli(typename R::Residue& x, const Modulus* moduli) {
  constexpr int kShift = (R::kLimbs - 1) * R::kLimbBits - kHeadroom - R::kBits;
  static_assert(kShift >= 0);
  ConstNumber values[R::kNumbers];
  for (int i = 0; i < R::kNumbers; i++) values[i] = moduli[i].value();
  load<R>(x, values, kShift);
}

// out = the number in place `place` of x, in [0, modulus).
template <Ring R>
void store(Number out, const typename R::Residue& x, int place, const Modulus& modulus) {
  // Adding m * 2^kLift makes it positive.
  constexpr int kLift = R::kLimbs * R::kLimbBits + 2 - R::kBits;
  constexpr size_t kSize = (R::kBits + kLift + 64) / 64 * 8;
  int64_t limbs[R::kLimbs];
  uint8_t bytes[kSize + Modulus::kWorkspace];
  const Number sum(bytes, kSize);
  R::get_limbs(limbs, x, place);
  from_limbs(sum, limbs, R::kLimbBits);
  uint8_t lift[8] = {};
  lift[kLift % 64 / 8] = 1 << kLift % 8;
  add_product(sum.subspan(kLift / 64 * 8), modulus.value(), lift);
  modulus.reduce(sum);
  assign(out, sum.first(out.size()));
}

// The accumulator becomes base^exponent, for exponent > 0. Only the exponent must be public.
template <Ring R>
void raise_var(R& ring, const typename R::Residue& base, uint32_t exponent) {
  ring.set(base);
  int top = 31;
  while (exponent >> top == 0) top--;
  for (int bit = top - 1; bit >= 0; bit--) {
    ring.square();
    if ((exponent >> bit & 1) != 0) ring.multiply(base);
  }
}

// Raises to secret exponents, by fixed windows.
template <Ring R>
class SecretPower {
 public:
  using Residue = typename R::Residue;

  // Raises each number of the accumulator to its own exponent. These have the same size.
  void raise(R& ring, const ConstNumber (&exponents)[R::kNumbers]) {
    tabulate(ring);
    int bit = 0;
    while (bit + kWindow < 8 * static_cast<int>(exponents[0].size())) bit += kWindow;
    look_up(digits_at(exponents, bit));
    ring.set(found_);
    while (bit != 0) {
      bit -= kWindow;
      look_up(digits_at(exponents, bit));
      for (int i = 0; i < kWindow; i++) ring.square();
      ring.multiply(found_);
    }
  }

 private:
  using Isa = typename R::Isa;
  using Vector = typename Isa::Vector;
  static constexpr int kWindow = 5;
  static constexpr int kEntries = 1 << kWindow;
  static constexpr int kVectors = sizeof(Residue) / sizeof(Vector);

  void tabulate(R& ring) {
    static constexpr uint8_t kOne[8] = {1};
    ConstNumber ones[R::kNumbers];
    for (ConstNumber& one : ones) one = kOne;
    load<R>(powers_[0], ones);
    ring.get(powers_[1]);
    for (int i = 2; i < kEntries; i += 2) {
      ring.set(powers_[i / 2]);
      ring.square();
      ring.get(powers_[i]);
      ring.multiply(powers_[1]);
      ring.get(powers_[i + 1]);
    }
  }

  // Each number's digit, in its lanes.
  static LIMBSLICE_INLINE Vector digits_at(const ConstNumber (&exponents)[R::kNumbers], int bit) {
    const size_t byte = bit / 8;
    Vector digits = {};
    LIMBSLICE_UNROLL
    for (int i = 0; i < R::kNumbers; i++) {
      const uint64_t next = byte + 1 < exponents[i].size() ? exponents[i][byte + 1] : 0;
      const uint64_t digit = (next << 8 | exponents[i][byte]) >> bit % 8 & (kEntries - 1);
      Vector own = {};
      LIMBSLICE_UNROLL
      for (int lane = i; lane < Isa::kLanes; lane += R::kNumbers) own[lane] = ~uint64_t{0};
      digits |= own & digit;
    }
    return digits;
  }

  // Reads every entry, for as many vectors at a time as the registers hold.
  template <int kFirst = 0>
  LIMBSLICE_INLINE void look_up(const Vector& digits) {
    constexpr int kCount = smaller(kVectors - kFirst, 12);
    Vector found[kCount] = {};
    Vector distance = digits;
    LIMBSLICE_ROLLED
    for (const Residue& entry : powers_) {
      const Vector next = distance - 1;  // only zero gains a sign
      const Vector mask = Isa::mask_from_bit((next & ~distance) >> 63);
      distance = next;
      LIMBSLICE_UNROLL
      for (int i = 0; i < kCount; i++) found[i] |= mask & entry.vectors[kFirst + i];
    }
    LIMBSLICE_UNROLL
    for (int i = 0; i < kCount; i++) found_.vectors[kFirst + i] = found[i];
    if constexpr (kFirst + kCount < kVectors) look_up<kFirst + kCount>(digits);
  }

  Residue powers_[kEntries];
  Residue found_;
};

}  // namespace
}  // namespace limbslice::bignum
