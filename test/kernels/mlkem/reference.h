// ML-KEM-768 as FIPS 203 writes it, over libcrypto's hashes. It is the tests' oracle, since OpenSSL
// 3.0 has no ML-KEM. mlkem768_stock_test.cc compares it with OpenSSL 3.5.
#pragma once

#include <openssl/evp.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "test/support/bytes.h"

namespace limbslice::test::fips203 {

inline constexpr int kQ = 3329;
using Polynomial = std::array<int, 256>;

inline Bytes slice(const Bytes& bytes, size_t first, size_t size) {
  return {bytes.data() + first, bytes.data() + first + size};
}

inline Bytes join(std::initializer_list<Bytes> parts) {
  Bytes all;
  for (const Bytes& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

inline Bytes hash(const EVP_MD* function, const Bytes& message, size_t size) {
  Bytes out(size);
  const std::shared_ptr<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  const bool is_shake = (EVP_MD_get_flags(function) & EVP_MD_FLAG_XOF) != 0;
  if (!EVP_DigestInit(context.get(), function) ||
      !EVP_DigestUpdate(context.get(), message.data(), message.size()) ||
      !(is_shake ? EVP_DigestFinalXOF(context.get(), out.data(), size)
                 : EVP_DigestFinal(context.get(), out.data(), nullptr))) {
    throw std::runtime_error("cannot hash");
  }
  return out;
}

inline Bytes hash_g(const Bytes& message) { return hash(EVP_sha3_512(), message, 64); }
inline Bytes hash_h(const Bytes& message) { return hash(EVP_sha3_256(), message, 32); }
inline Bytes hash_j(const Bytes& message) { return hash(EVP_shake256(), message, 32); }

inline int modulo_q(int x) { return (x % kQ + kQ) % kQ; }
inline int compress(int x, int bits) { return ((x << (bits + 1)) + kQ) / (2 * kQ) % (1 << bits); }
inline int decompress(int y, int bits) { return (y * kQ + (1 << (bits - 1))) >> bits; }

inline int field_at(const Bytes& bytes, int bits, size_t index) {
  int field = 0;
  for (size_t b = 0, at = index * bits; b < static_cast<size_t>(bits); b++, at++) {
    field |= (bytes.at(at / 8) >> at % 8 & 1) << b;
  }
  return field;
}

inline Polynomial tabulate(auto coefficient) {
  Polynomial f;
  for (int i = 0; i < 256; i++) f[i] = coefficient(i);
  return f;
}

inline Bytes encode(const Polynomial& f, int bits) {
  Bytes bytes(32 * static_cast<size_t>(bits));
  for (int at = 0; at < 256 * bits; at++)
    bytes[at / 8] |= (f[at / bits] >> at % bits & 1) << at % 8;
  return bytes;
}

// Polynomial n of a vector.
inline Polynomial decode(const Bytes& bytes, int bits, int n = 0) {
  return tabulate([&](int i) { return field_at(bytes, bits, 256 * n + i); });
}

inline Bytes compress(const Polynomial& f, int bits) {
  return encode(tabulate([&](int i) { return compress(f[i], bits); }), bits);
}

inline Polynomial decompress(const Polynomial& f, int bits) {
  return tabulate([&](int i) { return decompress(f[i], bits); });
}

inline Polynomial add(const Polynomial& f, const Polynomial& g, int sign = 1) {
  return tabulate([&](int i) { return modulo_q(f[i] + sign * g[i]); });
}

// 17 to the power BitRev7(i).
inline int zeta(int i) {
  int power = 1;
  for (int bit = 0; bit < 7; bit++) power = power * power % kQ * (i >> bit & 1 ? 17 : 1) % kQ;
  return power;
}

inline Polynomial ntt(Polynomial f) {
  for (int i = 1, length = 128; length >= 2; length /= 2) {
    for (int start = 0; start < 256; start += 2 * length) {
      for (int z = zeta(i++), j = start; j < start + length; j++) {
        const int t = z * f[j + length];
        f[j + length] = modulo_q(f[j] - t);
        f[j] = modulo_q(f[j] + t);
      }
    }
  }
  return f;
}

inline Polynomial inverse_ntt(Polynomial f) {
  for (int i = 127, length = 2; length <= 128; length *= 2) {
    for (int start = 0; start < 256; start += 2 * length) {
      for (int z = zeta(i--), j = start; j < start + length; j++) {
        const int t = f[j];
        f[j] = modulo_q(t + f[j + length]);
        f[j + length] = modulo_q(z * (f[j + length] - t));
      }
    }
  }
  return tabulate([&](int i) { return f[i] * 3303 % kQ; });
}

// The sum of row(j) column(j), where both are transformed.
inline Polynomial dot(auto row, auto column) {
  Polynomial sum = {};
  for (int j = 0; j < 3; j++) {
    const Polynomial a = row(j), b = column(j);
    for (int i = 0; i < 256; i += 2) {
      const int gamma = zeta(i / 2) * zeta(i / 2) * 17 % kQ;
      sum[i] = (sum[i] + a[i] * b[i] + a[i + 1] * b[i + 1] % kQ * gamma) % kQ;
      sum[i + 1] = (sum[i + 1] + a[i] * b[i + 1] + a[i + 1] * b[i]) % kQ;
    }
  }
  return sum;
}

struct Sampled {
  Polynomial f;
  size_t blocks;  // of the stream, that it took
};

inline Sampled sample(const Bytes& stream) {
  size_t next = 0;
  const Polynomial f = tabulate([&](int) {
    while (field_at(stream, 12, next) >= kQ) next++;
    return field_at(stream, 12, next++);
  });
  return {f, (next + 111) / 112};
}

inline Sampled matrix_entry(const Bytes& rho, int i, int j) {
  const Bytes position = {static_cast<uint8_t>(j), static_cast<uint8_t>(i)};
  return sample(hash(EVP_shake128(), join({rho, position}), size_t{6} * 168));
}

inline Polynomial noise(const Bytes& seed, int n) {
  const Bytes bytes = hash(EVP_shake256(), join({seed, {static_cast<uint8_t>(n)}}), 128);
  const auto bit = [&](int at) { return field_at(bytes, 1, at); };
  return tabulate([&](int i) {
    return modulo_q(bit(4 * i) + bit(4 * i + 1) - bit(4 * i + 2) - bit(4 * i + 3));
  });
}

inline Bytes rho_of_seed(const Bytes& seed) {
  return slice(hash_g(join({slice(seed, 0, 32), {3}})), 0, 32);
}

inline Bytes public_key_of(const Bytes& private_key) { return slice(private_key, 1152, 1184); }

// The private key of the seed d, z.
inline Bytes generate(const Bytes& seed) {
  const Bytes seeds = hash_g(join({slice(seed, 0, 32), {3}}));
  const Bytes rho = slice(seeds, 0, 32), sigma = slice(seeds, 32, 32);
  const auto s = [&](int n) { return ntt(noise(sigma, n)); };
  const auto t = [&](int i) {
    return encode(add(dot([&](int j) { return matrix_entry(rho, i, j).f; }, s), s(3 + i)), 12);
  };
  const Bytes public_key = join({t(0), t(1), t(2), rho});
  return join({encode(s(0), 12), encode(s(1), 12), encode(s(2), 12), public_key, hash_h(public_key),
               slice(seed, 32, 32)});
}

// The bytes of an MlKem768ExpandedKey.
inline Bytes expand(Bytes key) {
  const Bytes rho = slice(key, 2304, 32);
  for (int entry = 0; entry < 9; entry++) {
    key = join({key, encode(matrix_entry(rho, entry / 3, entry % 3).f, 16)});
  }
  return key;
}

// The ciphertext and the shared secret.
inline std::pair<Bytes, Bytes> encapsulate(const Bytes& public_key, const Bytes& m) {
  const Bytes seeds = hash_g(join({m, hash_h(public_key)}));
  const Bytes rho = slice(public_key, 1152, 32), r = slice(seeds, 32, 32);
  const Polynomial y[] = {ntt(noise(r, 0)), ntt(noise(r, 1)), ntt(noise(r, 2))};
  const auto noisy_product = [&](auto row, int n) {
    return add(inverse_ntt(dot(row, [&](int j) { return y[j]; })), noise(r, n));
  };
  const auto u = [&](int i) {
    return compress(noisy_product([&](int j) { return matrix_entry(rho, j, i).f; }, 3 + i), 10);
  };
  const Polynomial v = add(noisy_product([&](int j) { return decode(public_key, 12, j); }, 6),
                           decompress(decode(m, 1), 1));
  return {join({u(0), u(1), u(2), compress(v, 4)}), slice(seeds, 0, 32)};
}

inline Bytes decrypt(const Bytes& secret_vector, const Bytes& ciphertext) {
  const Polynomial product =
      dot([&](int j) { return decode(secret_vector, 12, j); },
          [&](int j) { return ntt(decompress(decode(ciphertext, 10, j), 10)); });
  const Polynomial v = decompress(decode(slice(ciphertext, 960, 128), 4), 4);
  return compress(add(v, inverse_ntt(product), -1), 1);
}

inline Bytes rejection_secret(const Bytes& private_key, const Bytes& ciphertext) {
  return hash_j(join({slice(private_key, 2368, 32), ciphertext}));
}

inline Bytes decapsulate(const Bytes& private_key, const Bytes& ciphertext) {
  const auto [expected, secret] =
      encapsulate(public_key_of(private_key), decrypt(private_key, ciphertext));
  return expected == ciphertext ? secret : rejection_secret(private_key, ciphertext);
}

}  // namespace limbslice::test::fips203
