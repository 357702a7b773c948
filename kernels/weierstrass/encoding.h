// Scalars and points between a request's big-endian bytes and the words that a kernel takes.
#pragma once

#include "kernels/field/montgomery_words.h"
#include "kernels/runtime/make_kernel.h"
#include "kernels/scalar/results.h"
#include "kernels/weierstrass/curve.h"

namespace limbslice {
namespace {

template <WeierstrassCurve Curve>
class Encoding {
 public:
  using U = typename Curve::U;
  static constexpr int kSize = U::kBytes;  // of a scalar or a coordinate
  template <class Request>
  using PointMember = uint8_t (Request::*)[2 * kSize];

  // Gives 1 in place of a scalar outside [1, n - 1], and then sets `status` to `failure`.
  static U load_scalar(const uint8_t bytes[kSize], limbslice_status& status,
                       limbslice_status failure) {
    const U scalar = load_big_endian<U>(bytes);
    const uint64_t valid = mask_if_unit(scalar, Curve::kOrder);
    status = select(valid, status, failure);
    return select(valid, scalar, {1});
  }

  // Gives G in place of a point that is not on the curve, so that no secret meets that point.
  static bool load_point_var(CurvePoint<U>& point, const uint8_t bytes[2 * kSize]) {
    const Fp x = to_field(bytes);
    const Fp y = to_field(bytes + kSize);
    const bool valid = is_coordinate_var(bytes) && is_coordinate_var(bytes + kSize) &&
                       equal_var(square(y), y_squared(x));
    point = valid ? CurvePoint<U>{words_of(x), words_of(y)}
                  : CurvePoint<U>{Curve::kBaseX, Curve::kBaseY};
    return valid;
  }

  // False if x is not the x coordinate of a point.
  static bool decompress_var(uint8_t point[2 * kSize], const uint8_t x[kSize], bool y_is_odd) {
    const Fp target = y_squared(to_field(x));
    U p_plus_one;
    add_words(p_plus_one, kPrime.value, {1});
    Fp root = one<F>();  // target^((p + 1) / 4)
    for (int bit = U::kBits - 1; bit >= 2; bit--) {
      root = square(root);
      if ((p_plus_one.word[bit / 64] >> bit % 64 & 1) != 0) root = root * target;
    }
    if (!is_coordinate_var(x) || !equal_var(square(root), target)) return false;
    U y = montgomery_multiply(words_of(root), {1}, kPrime);
    if ((mask_if_even(y) != 0) == y_is_odd) y = modular_subtract({}, y, kPrime);
    __builtin_memmove(point, x, kSize);
    store_big_endian(point + kSize, y);
    return true;
  }

  // Writes point i to the member `out` of request i, with one inversion for all. Infinity is a
  // failure, and any failure gives zeros.
  template <class Request>
  static void store_points(Requests<Request> requests, PointMember<Request> out,
                           Results<U>& points) {
    divide_all(kPrime.r, points.z, requests.count, kPrime);
    store_inverted(requests, out, points);
  }

  // The same for two points in each request, still with one inversion: 1/a = b/(ab).
  template <class Request>
  static void store_points(Requests<Request> requests, PointMember<Request> out, Results<U>& points,
                           PointMember<Request> second_out, Results<U>& second_points) {
    U inverses[kMaxRun];
    for (size_t i = 0; i < requests.count; i++) {
      inverses[i] = montgomery_multiply(points.z[i], second_points.z[i], kPrime);
    }
    divide_all(kPrime.r, inverses, requests.count, kPrime);
    for (size_t i = 0; i < requests.count; i++) {
      const U z = points.z[i];
      points.z[i] = montgomery_multiply(inverses[i], second_points.z[i], kPrime);
      second_points.z[i] = montgomery_multiply(inverses[i], z, kPrime);
    }
    store_inverted(requests, out, points);
    store_inverted(requests, second_out, second_points);
  }

  // Whether point i is finite and its x is `residue` modulo n. That leaves two candidates for x,
  // which are checked without dividing by z.
  static bool has_x_modulo_n_var(const Results<U>& points, size_t i, const U& residue) {
    const auto is_x = [&](const U& x) {
      return mask_if_less(x, kPrime.value) != 0 &&
             mask_if_equal(modular_multiply(x, points.z[i], kPrime), points.x[i]) != 0;
    };
    U larger_x;
    const bool fits = add_words(larger_x, residue, Curve::kOrder.value) == 0;
    return mask_if_zero(points.z[i]) == 0 && (is_x(residue) || (fits && is_x(larger_x)));
  }

 private:
  static constexpr const auto& kPrime = Curve::kPrime;
  using F = MontgomeryWords<Curve::kPrime>;
  using Fp = Element<F>;

  // Each z is now R / z, or zero for infinity.
  template <class Request>
  static void store_inverted(Requests<Request> requests, PointMember<Request> out,
                             const Results<U>& points) {
    for (size_t i = 0; i < requests.count; i++) {
      limbslice_status& status = requests[i].status;
      status = select(mask_if_zero(status) & mask_if_zero(points.z[i]), LIMBSLICE_INFINITY, status);
      const U z_inverse = select(mask_if_zero(status), points.z[i], {});
      store_big_endian(requests[i].*out, montgomery_multiply(points.x[i], z_inverse, kPrime));
      store_big_endian(requests[i].*out + kSize,
                       montgomery_multiply(points.y[i], z_inverse, kPrime));
    }
  }

  static Fp to_field(const uint8_t bytes[kSize]) {
    return {F::limbs_of(montgomery_multiply(load_big_endian<U>(bytes), kPrime.r_squared, kPrime))};
  }

  static U words_of(const Fp& a) { return F::value_of(a.limbs); }

  static bool equal_var(const Fp& a, const Fp& b) {
    return mask_if_equal(words_of(a), words_of(b)) != 0;
  }

  static Fp y_squared(const Fp& x) { return square(x) * x - thrice(x) + constant<F>(Curve::kB); }

  static bool is_coordinate_var(const uint8_t bytes[kSize]) {
    return mask_if_less(load_big_endian<U>(bytes), kPrime.value) != 0;
  }
};

}  // namespace
}  // namespace limbslice
