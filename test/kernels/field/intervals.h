// An Isa that computes with ranges, so that one run of a template covers every input.
// It throws where some input would overflow, or would round where the code assumes it does not.
#pragma once

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "kernels/compiler.h"

namespace limbslice::test {

inline void require(bool holds, const char* what) {
  if (!holds) throw std::range_error(what);
}

// The true integers that a register stands for. Sums, differences and left shifts may wrap on the
// way, as they are right modulo 2^kBits; what reads the high bits checks the range.
template <int kBits>
struct Integers {
  Int128 low = 0, high = 0;

  Integers() = default;
  Integers(uint64_t value) : low(value), high(value) {}
  Integers(Int128 from, Int128 to) : low(from), high(to) {
    require(from > -(Int128{1} << 125) && to < Int128{1} << 125, "beyond this model");
  }
  template <int kNarrower>
    requires(kNarrower < kBits)
  Integers(const Integers<kNarrower>& a) : Integers(a.as_unsigned(kNarrower).low, a.high) {}

  [[nodiscard]] const Integers& as_unsigned(int bits) const {
    require(low >= 0 && (bits > 126 || high < Int128{1} << bits), "unsigned overflow");
    return *this;
  }
  [[nodiscard]] const Integers& as_signed(int bits) const {
    const Int128 limit = Int128{1} << (bits - 1);
    require(low >= -limit && high < limit, "signed overflow");
    return *this;
  }

  friend Integers operator+(Integers a, Integers b) { return {a.low + b.low, a.high + b.high}; }
  friend Integers operator-(Integers a, Integers b) { return {a.low - b.high, a.high - b.low}; }
  friend Integers operator*(Integers a, Integers b) {
    require(a.size() * b.size() < 0x1p125L, "beyond this model");
    const auto [least, most] =
        std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return {least, most};
  }
  friend Integers operator<<(Integers a, int bits) {
    return a.size() < 0x1p60L ? a * Integers(uint64_t{1} << bits) : any_word();
  }
  friend Integers operator>>(Integers a, int bits) {
    return {a.as_unsigned(kBits).low >> bits, a.high >> bits};
  }
  friend Integers operator&(Integers a, uint64_t mask) {
    return {0, a.low >= 0 ? std::min<Int128>(a.high, mask) : mask};
  }
  friend Integers operator|(Integers /*a*/, Integers /*b*/) { return any_word(); }

  static Integers any_word() { return {0, UINT64_MAX}; }
  [[nodiscard]] long double size() const { return static_cast<long double>(std::max(-low, high)); }
};

// Multiples of 2^unit between two bounds, which are rounded outward.
struct Reals {
  long double low = 0, high = 0;
  int unit = 1000;

  [[nodiscard]] long double size() const { return std::max(-low, high); }

  static Reals between(long double from, long double to, int unit) {
    return {std::nextafter(from, -INFINITY), std::nextafter(to, INFINITY), unit};
  }
  static Reals sum(Reals a, Reals b) {
    return between(a.low + b.low, a.high + b.high, std::min(a.unit, b.unit));
  }
  static Reals product(Reals a, Reals b) {
    const auto [least, most] =
        std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return between(least, most, std::min(a.unit + b.unit, 1000));
  }

  // Every such value is zero or a normal double, so computing it neither rounds nor runs slow.
  [[nodiscard]] Reals exactly() const {
    require(size() <= std::ldexp(1.0L, unit + 53), "rounds");
    require(unit >= -1022 && size() < 0x1p1023L, "subnormal or infinite");
    return *this;
  }

  friend Reals operator+(Reals a, Reals b) { return sum(a, b).exactly(); }
  friend Reals operator-(Reals a, Reals b) { return a + Reals{-b.high, -b.low, b.unit}; }
  friend Reals operator*(Reals a, Reals b) { return product(a, b).exactly(); }
};

struct Intervals {
  static constexpr int kLanes = 4;
  static constexpr bool kInlineProducts = true;
  using Vector = Integers<64>;
  using Wide = Integers<128>;
  using Real = Reals;

  static Vector splat(uint64_t word) { return word; }
  static void pin(Vector& /*a*/) {}

  static Vector either(Vector a, Vector b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
  }
  static Real either(Real a, Real b) {
    return {std::min(a.low, b.low), std::max(a.high, b.high), std::min(a.unit, b.unit)};
  }
  static auto select(Vector /*mask*/, auto a, auto b) { return either(a, b); }
  template <int...>
  static auto shuffle(auto a, auto b) {
    return either(a, b);
  }

  template <bool...>
  static Vector blend(Vector a, Vector b) {
    return either(a, b);
  }
  static Vector lanes(auto... words) {
    return {std::min({Int128{words}...}), std::max({Int128{words}...})};
  }
  struct Chunk {
    Vector first, second;
  };
  static Vector permute(Chunk chunk, Vector /*indices*/) {
    return either(chunk.first, chunk.second);
  }

  static Wide multiply_wide(Wide a, Wide b) { return a * b; }
  static Vector narrow(Wide a) { return {a.as_unsigned(64).low, a.high}; }

  static Vector multiply_signed(Vector a, Vector b) { return a.as_signed(32) * b.as_signed(32); }
  static Vector multiply_low_half(Vector /*a*/, uint32_t factor) {
    return Vector(0, UINT32_MAX) * factor;
  }
  static Vector multiply_high_half(Vector a, uint32_t factor) {
    return multiply_signed({a.as_signed(64).low >> 32, a.high >> 32}, factor);
  }

  static Vector low_52_bits(Vector a) { return a & low_mask(52); }
  static Vector shift_signed(Vector a, int bits) {
    return {a.as_signed(64).low >> bits, a.high >> bits};
  }
  static Vector add_low_product(Vector sum, Vector a, Vector b) {
    return sum + (a.as_unsigned(52) * b.as_unsigned(52) & low_mask(52));
  }
  static Vector add_high_product(Vector sum, Vector a, Vector b) {
    return sum + narrow(multiply_wide(a.as_unsigned(52), b.as_unsigned(52)) >> 52);
  }

  static Real real(double a) {
    if (a == 0) return {};
    int unit = std::ilogb(a);
    while (std::fmod(a, std::ldexp(1.0, unit)) != 0) unit--;
    return {a, a, unit};
  }
  static Real real(double a, double b, double c, double d) {
    return either(either(real(a), real(b)), either(real(c), real(d)));
  }
  static Real multiply_add(Real a, Real b, Real c) { return Real::product(a, b) + c; }

  // While the accumulator stays in its binade, it moves by the addend rounded to its last place.
  // The difference of two such values is exact, and so is the rest if it fits a double.
  static Real split(Real& high, Real a) {
    const int binade = std::ilogb(high.low);
    const long double half = std::ldexp(1.0L, binade - 53);
    const Real rest = Real{-half, half, std::min(a.unit, binade - 52)}.exactly();
    high = Real::sum(Real::sum(high, a), rest);
    require(high.low > 0 && std::ilogb(high.low) == binade && std::ilogb(high.high) == binade,
            "an accumulator leaves its binade");
    high.unit = binade - 52;
    high = high.exactly();
    return rest;
  }
  static Real split_product(Real& high, Real a, Real b) { return split(high, Real::product(a, b)); }

  static Real to_real(Vector a, double magic) {
    const int unit = std::ilogb(magic) - 52;
    return {std::ldexp(static_cast<long double>(a.as_signed(52).low), unit),
            std::ldexp(static_cast<long double>(a.high), unit), unit};
  }
};

}  // namespace limbslice::test
