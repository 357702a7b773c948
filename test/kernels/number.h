// OpenSSL's BIGNUM as a value type: the reference for the kernel tests.
#pragma once

#include <openssl/bn.h>

#include <memory>
#include <ostream>
#include <random>

#include "kernels/scalar/uint.h"
#include "test/support/bytes.h"

namespace limbslice::test {

class Number {
 public:
  Number(int64_t value = 0) {
    BN_set_word(get(), value < 0 ? 0 - static_cast<uint64_t>(value) : value);
    BN_set_negative(get(), value < 0 ? 1 : 0);
  }
  template <int N>
  Number(const Uint<N>& value) {
    Bytes bytes(8 * N);
    store_big_endian(bytes.data(), value);
    *this = big_endian(bytes);
  }

  static Number big_endian(std::span<const uint8_t> bytes) {
    return made([&](BIGNUM* r) { BN_bin2bn(bytes.data(), static_cast<int>(bytes.size()), r); });
  }
  static Number little_endian(std::span<const uint8_t> bytes) {
    return big_endian(Bytes(bytes.rbegin(), bytes.rend()));
  }

  // Runs of ones and zeros reach carries that uniform bits almost never do.
  static uint64_t random_word(std::mt19937_64& random) {
    const uint64_t choices[] = {0,
                                ~0ULL,
                                random(),
                                random() >> random() % 64,
                                ~(random() >> random() % 64),
                                random() << random() % 64};
    return choices[random() % std::size(choices)];
  }
  static Number random(std::mt19937_64& random, size_t size = 32) {
    Number value;
    for (size_t i = 0; i < size; i += 8) value = (value << 64) + U256{random_word(random)};
    return value;
  }

  [[nodiscard]] BIGNUM* get() const { return value_.get(); }
  [[nodiscard]] Bytes big_endian(size_t size = 32) const {
    Bytes bytes(size);
    BN_bn2binpad(get(), bytes.data(), static_cast<int>(size));
    return bytes;
  }
  [[nodiscard]] Bytes little_endian(size_t size = 32) const {
    const Bytes bytes = big_endian(size);
    return {bytes.rbegin(), bytes.rend()};
  }
  template <class U = U256>
  [[nodiscard]] U words() const {
    return load_big_endian<U>(big_endian(U::kBytes).data());
  }
  [[nodiscard]] Number inverse(const Number& m) const {
    return made([&](BIGNUM* r) { BN_mod_inverse(r, get(), m.get(), context()); });
  }
  [[nodiscard]] Number power(const Number& exponent, const Number& m) const {
    return made([&](BIGNUM* r) { BN_mod_exp(r, get(), exponent.get(), m.get(), context()); });
  }

  friend Number operator+(const Number& a, const Number& b) {
    return made([&](BIGNUM* r) { BN_add(r, a.get(), b.get()); });
  }
  friend Number operator-(const Number& a, const Number& b) {
    return made([&](BIGNUM* r) { BN_sub(r, a.get(), b.get()); });
  }
  friend Number operator*(const Number& a, const Number& b) {
    return made([&](BIGNUM* r) { BN_mul(r, a.get(), b.get(), context()); });
  }
  friend Number operator%(const Number& a, const Number& m) {
    return made([&](BIGNUM* r) { BN_nnmod(r, a.get(), m.get(), context()); });
  }
  friend Number operator<<(const Number& a, int bits) {
    return made([&](BIGNUM* r) { BN_lshift(r, a.get(), bits); });
  }
  friend Number operator>>(const Number& a, int bits) {
    return made([&](BIGNUM* r) { BN_rshift(r, a.get(), bits); });
  }
  friend bool operator==(const Number& a, const Number& b) { return BN_cmp(a.get(), b.get()) == 0; }
  friend bool operator<(const Number& a, const Number& b) { return BN_cmp(a.get(), b.get()) < 0; }
  friend std::ostream& operator<<(std::ostream& out, const Number& a) {
    return out << to_hex(a.big_endian(BN_num_bytes(a.get())));
  }

 private:
  template <class Set>
  static Number made(Set set) {
    Number result;
    set(result.get());
    return result;
  }
  static BN_CTX* context() {
    static const std::shared_ptr<BN_CTX> shared(BN_CTX_new(), BN_CTX_free);
    return shared.get();
  }

  std::shared_ptr<BIGNUM> value_{BN_new(), BN_free};
};

}  // namespace limbslice::test
