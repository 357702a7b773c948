// What a curve offers beside its kernels. Numbers are big-endian, and a point is x, then y.
#pragma once

#include <cstdint>
#include <span>

namespace limbslice {

struct KeyChecks {
  size_t size;  // of a scalar or a coordinate

  // These three are constant-time, and wipe their stack.

  // Whether 1 <= scalar <= n - 1.
  bool (*scalar_is_valid)(const uint8_t* scalar);
  // Reads a little-endian integer of any size, and says whether it lies in [1, n - 1].
  bool (*scalar_from_integer)(uint8_t* scalar, std::span<const uint8_t> integer, bool is_signed);
  // scalar = wide mod n, which is within n / 2^512 of uniform if `wide` is uniform.
  void (*reduce)(uint8_t* scalar, const uint8_t wide[64]);

  // Whether both coordinates are below p and satisfy the curve equation.
  bool (*point_is_valid_var)(const uint8_t* point);
  // False if x is not the x coordinate of a point.
  bool (*decompress_var)(uint8_t* point, const uint8_t* x, bool y_is_odd);
};

}  // namespace limbslice
