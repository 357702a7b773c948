// The internals of one instruction set's ML-KEM, for inputs that no request can steer them to.
#pragma once

#include <cstddef>
#include <cstdint>

namespace limbslice::test {

// Polynomials are 256 coefficients.
struct MlKemProbe {
  int reduced_bound;  // what the type of reduce's result claims, for any input
  void (*reduce)(int16_t* out, const int16_t* f);
  void (*canonical)(int16_t* out, const int16_t* f);
  // `bits` is 1, 4 or 10.
  void (*compress)(uint8_t* out, const int16_t* f, int bits);
  void (*decompress)(int16_t* out, const uint8_t* bytes, int bits);

  int input_bound, transformed_bound, product_bound, output_bound;
  void (*forward)(int16_t* out, const int16_t* f);
  void (*backward)(int16_t* out, const int16_t* f);
  void (*decrypt)(uint8_t* message, const uint8_t* secret_vector, const uint8_t* ciphertext);

  // Fills a matrix from nine given streams in place of SHAKE128's, and counts each one's blocks.
  void (*sample)(int16_t (&matrix)[3][3][256], const uint8_t* const* streams, size_t* blocks);
};

extern const MlKemProbe mlkem_probe_portable, mlkem_probe_model, mlkem_probe_avx2,
    mlkem_probe_avx512;

}  // namespace limbslice::test
