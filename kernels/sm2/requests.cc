#include "kernels/sm2/kernels.h"

#include "kernels/sm2/field/words.h"

namespace limbslice {
namespace {

using Fp = Element<Sm2Words>;

Fp to_field(const U256& a) {
  return {Sm2Words::limbs_of(montgomery_multiply(a, kSm2Prime.r_squared, kSm2Prime))};
}

U256 words_of(const Fp& a) { return Sm2Words::value_of(a.limbs); }

bool equal_var(const Fp& a, const Fp& b) { return mask_if_equal(words_of(a), words_of(b)) != 0; }

Fp y_squared(const Fp& x) { return square(x) * x - thrice(x) + constant<Sm2Words>(kSm2B); }

bool is_coordinate_var(const uint8_t* bytes) {
  return mask_if_less(load_big_endian(bytes), kSm2Prime.value) != 0;
}

// Gives G in place of a point that is not on the curve.
bool load_point_var(Sm2Point& point, const uint8_t bytes[64]) {
  const Fp x = to_field(load_big_endian(bytes));
  const Fp y = to_field(load_big_endian(bytes + 32));
  const bool valid = is_coordinate_var(bytes) && is_coordinate_var(bytes + 32) &&
                     equal_var(square(y), y_squared(x));
  point = valid ? Sm2Point{words_of(x), words_of(y)} : Sm2Point{kSm2BaseX, kSm2BaseY};
  return valid;
}

// Gives 1 in place of a scalar outside [1, n - 1], and sets `status` to `failure`.
U256 load_scalar(const uint8_t bytes[32], limbslice_status& status, limbslice_status failure) {
  const U256 scalar = load_big_endian(bytes);
  const uint64_t valid = mask_if_unit(scalar, kSm2Order);
  status = select(valid, status, failure);
  return select(valid, scalar, {1});
}

// 2^127 + (x mod 2^127)
U256 x_bar(const uint8_t point[64]) {
  const U256 x = load_big_endian(point);
  return {{x.word[0], x.word[1] | uint64_t{1} << 63}};
}

void store_point(uint8_t out[64], limbslice_status& status, const Results& points, size_t i) {
  status = select(mask_if_zero(status) & mask_if_zero(points.z[i]), LIMBSLICE_INFINITY, status);
  const U256 z_inverse = select(mask_if_zero(status), points.z[i], {});
  store_big_endian(out, montgomery_multiply(points.x[i], z_inverse, kSm2Prime));
  store_big_endian(out + 32, montgomery_multiply(points.y[i], z_inverse, kSm2Prime));
}

}  // namespace

bool sm2_point_is_valid_var(const uint8_t point[64]) {
  Sm2Point unused;
  return load_point_var(unused, point);
}

bool sm2_decompress_var(uint8_t point[64], const uint8_t x[32], bool y_is_odd) {
  const Fp target = y_squared(to_field(load_big_endian(x)));
  U256 p_plus_one;
  add_words(p_plus_one, kSm2Prime.value, {1});
  Fp root = one<Sm2Words>();  // target^((p + 1) / 4)
  for (int bit = 255; bit >= 2; bit--) {
    root = square(root);
    if ((p_plus_one.word[bit / 64] >> bit % 64 & 1) != 0) root = root * target;
  }
  if (!is_coordinate_var(x) || !equal_var(square(root), target)) return false;
  U256 y = montgomery_multiply(words_of(root), {1}, kSm2Prime);
  if ((mask_if_even(y) != 0) == y_is_odd) y = modular_subtract({}, y, kSm2Prime);
  __builtin_memmove(point, x, 32);
  store_big_endian(point + 32, y);
  return true;
}

void prepare_sm2(limbslice_sm2_keygen_request& request, Sm2Inputs& inputs, int lane) {
  request.status = LIMBSLICE_OK;
  inputs.scalar[lane] = load_scalar(request.private_key, request.status, LIMBSLICE_BAD_SCALAR);
}

void prepare_sm2(limbslice_sm2_ecdh_request& request, Sm2Inputs& inputs, int lane) {
  const bool valid = load_point_var(inputs.point[lane], request.peer_public_key);
  request.status = valid ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
  inputs.scalar[lane] = load_scalar(request.private_key, request.status, LIMBSLICE_BAD_SCALAR);
}

void prepare_sm2(limbslice_sm2_derive_request& request, Sm2Inputs& inputs, int lane) {
  bool valid = sm2_point_is_valid_var(request.ephemeral_public_key);
  valid &= load_point_var(inputs.point[lane], request.peer_static_public_key);
  valid &= load_point_var(inputs.second_point[lane], request.peer_ephemeral_public_key);
  request.status = valid ? LIMBSLICE_OK : LIMBSLICE_BAD_POINT;
  const U256 d = load_scalar(request.static_private_key, request.status, LIMBSLICE_BAD_SCALAR);
  const U256 r = load_scalar(request.ephemeral_private_key, request.status, LIMBSLICE_BAD_SCALAR);
  const U256 x_bar_r = modular_multiply(x_bar(request.ephemeral_public_key), r, kSm2Order);
  inputs.scalar[lane] = modular_add(d, x_bar_r, kSm2Order);
  inputs.second_scalar[lane] = x_bar(request.peer_ephemeral_public_key);
}

void prepare_sm2(limbslice_sm2_verify_request& request, Sm2Inputs& inputs, int lane) {
  request.status = LIMBSLICE_OK;
  const U256 r = load_scalar(request.signature, request.status, LIMBSLICE_BAD_SIGNATURE);
  const U256 s = load_scalar(request.signature + 32, request.status, LIMBSLICE_BAD_SIGNATURE);
  inputs.scalar[lane] = modular_add(r, s, kSm2Order);
  inputs.second_scalar[lane] = s;
  if (mask_if_zero(inputs.scalar[lane]) != 0) request.status = LIMBSLICE_BAD_SIGNATURE;
  if (!load_point_var(inputs.point[lane], request.public_key)) request.status = LIMBSLICE_BAD_POINT;
}

void finish_sm2(limbslice_sm2_keygen_request& request, const Results& points, size_t i) {
  store_point(request.public_key, request.status, points, i);
}

void finish_sm2(limbslice_sm2_ecdh_request& request, const Results& points, size_t i) {
  store_point(request.shared_point, request.status, points, i);
}

void finish_sm2(limbslice_sm2_derive_request& request, const Results& points, size_t i) {
  store_point(request.shared_point, request.status, points, i);
}

// r = e + x mod n leaves two candidates for x, which are checked without dividing by z.
void finish_sm2(limbslice_sm2_verify_request& request, const Results& points, size_t i) {
  if (request.status != LIMBSLICE_OK) return;
  const auto is_x = [&](const U256& x) {
    return mask_if_less(x, kSm2Prime.value) &
           mask_if_equal(modular_multiply(x, points.z[i], kSm2Prime), points.x[i]);
  };
  const U256 e = reduce_once(load_big_endian(request.digest), kSm2Order);
  U256 x = modular_subtract(load_big_endian(request.signature), e, kSm2Order);
  const bool holds = is_x(x) != 0 || (add_words(x, x, kSm2Order.value) == 0 && is_x(x) != 0);
  if (!holds || mask_if_zero(points.z[i]) != 0) request.status = LIMBSLICE_BAD_SIGNATURE;
}

}  // namespace limbslice
