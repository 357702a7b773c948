// The arithmetic of K-PKE (FIPS 203, section 5). The caller has sampled the matrix and the noise.
#pragma once

#include "kernels/mlkem/products.h"
#include "kernels/mlkem/sampling.h"

namespace limbslice::mlkem {
namespace {

template <class Isa>
class Pke {
 public:
  using KeyNoise = Noise<Isa, 2 * kRank>;             // s, then e
  using EncryptionNoise = Noise<Isa, 2 * kRank + 1>;  // y, e1, then e2

  // Algorithm 13, from step 16: t = A s + e.
  static LIMBSLICE_NOINLINE void generate(uint8_t* t_bytes, uint8_t* s_bytes, const Matrix& a,
                                          KeyNoise& noise) {
    Transformed s[kRank], e[kRank];
    for (int i = 0; i < kRank; i++) {
      transform(s[i], [&](int v) { return noise.sample(i, v); });
      transform(e[i], [&](int v) { return noise.sample(kRank + i, v); });
    }
    for (int v = 0; v < kSize; v++) {
      const Column<Isa, 1> column(s, v);
      LIMBSLICE_UNROLL
      for (int i = 0; i < kRank; i++) {
        const auto t = column.times([&](int j) { return load(a[i][j], v); }) + e[i][v];
        encode<Isa, 12>(t_bytes, i * kSize + v, canonical(t));
        encode<Isa, 12>(s_bytes, i * kSize + v, canonical(s[i][v]));
      }
    }
  }

  // Algorithm 14, from step 18: u = transpose(A) y + e1, and v = t y + e2 + mu.
  static LIMBSLICE_NOINLINE void encrypt(uint8_t* ciphertext, const uint8_t* t_bytes,
                                         const Matrix& a, const uint8_t message[32],
                                         EncryptionNoise& noise) {
    Product products[kRank + 1];
    multiply_by_y(products, t_bytes, a, noise);
    Output sum;
    for (int i = 0; i < kRank; i++) {
      Ntt<Isa>::backward(sum, products[i]);
      for (int v = 0; v < kSize; v++) {
        const auto u = sum[v] + noise.sample(kRank + i, v);
        encode<Isa, kBitsOfU>(ciphertext, i * kSize + v, compress<kBitsOfU>(u));
      }
    }
    Ntt<Isa>::backward(sum, products[kRank]);
    for (int v = 0; v < kSize; v++) {
      const auto masked = sum[v] + noise.sample(2 * kRank, v) + decompress<Isa, 1>(message, v);
      encode<Isa, kBitsOfV>(ciphertext + kSizeOfU, v, compress<kBitsOfV>(masked));
    }
  }

  // Algorithm 15: w = v - s u.
  static LIMBSLICE_NOINLINE void decrypt(uint8_t message[32], const uint8_t* s_bytes,
                                         const uint8_t* ciphertext) {
    Transformed u[kRank];
    for (int i = 0; i < kRank; i++) {
      transform(u[i], [&](int v) { return decompress<Isa, kBitsOfU>(ciphertext, i * kSize + v); });
    }
    Product product;
    for (int v = 0; v < kSize; v++) {
      product[v] = Column<Isa, kInverseOf128>(u, v).times(encoded_row(s_bytes, v));
    }
    Output sum;
    Ntt<Isa>::backward(sum, product);
    for (int v = 0; v < kSize; v++) {
      const auto w = decompress<Isa, kBitsOfV>(ciphertext + kSizeOfU, v) - sum[v];
      encode<Isa, 1>(message, v, compress<1>(w));
    }
  }

 private:
  using Transformed = typename Ntt<Isa>::Transformed;
  using Product = typename Ntt<Isa>::Product;
  using Output = typename Ntt<Isa>::Output;

  static constexpr int kSize = kVectors<Isa>;  // of a polynomial, in vectors; `v` counts them
  static constexpr int kBitsOfU = 10, kBitsOfV = 4;
  static constexpr int kSizeOfU = kRank * kDegree * kBitsOfU / 8;

  static LIMBSLICE_INLINE void transform(Transformed& out, auto vector) {
    typename Ntt<Isa>::Input f;
    for (int v = 0; v < kSize; v++) f[v] = vector(v);
    Ntt<Isa>::forward(out, f);
  }

  static LIMBSLICE_INLINE Residues<Isa, kQ - 1> load(const int16_t* entry, int v) {
    typename Isa::Vector lanes;
    __builtin_memcpy(&lanes, entry + v * Isa::kLanes, sizeof lanes);
    return {lanes};
  }

  static LIMBSLICE_INLINE auto encoded_row(const uint8_t* bytes, int v) {
    return [=](int j) LIMBSLICE_ALWAYS { return decode<Isa, 12>(bytes, j * kSize + v); };
  }

  static LIMBSLICE_INLINE void multiply_by_y(Product (&products)[kRank + 1], const uint8_t* t_bytes,
                                             const Matrix& a, EncryptionNoise& noise) {
    Transformed y[kRank];
    for (int i = 0; i < kRank; i++) transform(y[i], [&](int v) { return noise.sample(i, v); });
    for (int v = 0; v < kSize; v++) {
      const Column<Isa, kInverseOf128> column(y, v);
      LIMBSLICE_UNROLL
      for (int i = 0; i < kRank; i++) {
        products[i][v] = column.times([&](int j) { return load(a[j][i], v); });
      }
      products[kRank][v] = column.times(encoded_row(t_bytes, v));
    }
  }
};

}  // namespace
}  // namespace limbslice::mlkem
