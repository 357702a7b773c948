// An RSA key.
//
// A plain key is one that the kernels take: a modulus of one of their sizes, a small exponent, and
// either no private half or one with two primes of half that size and their CRT values. It is then
// just those numbers. Every call about any other key is forwarded to a key of the default provider.
#pragma once

#include <array>
#include <span>

#include "provider/base/memo.h"
#include "provider/forward/key.h"

namespace limbslice {

inline constexpr const char* kRsaNames = "RSA:rsaEncryption:1.2.840.113549.1.1.1";
inline constexpr size_t kLargestRsaSize = 4096 / 8;

extern const StockAlgorithm kStockRsaKeys;

class RsaKey {
 public:
  // In the order of the default provider's export.
  enum Secret : uint8_t { d, p, q, dp, dq, q_inverse, kSecretCount };

  explicit RsaKey(Provider& owner) : provider(owner) {}

  [[nodiscard]] Shared<RsaKey> copy(int selection) const;
  [[nodiscard]] bool has(int selection) const;
  [[nodiscard]] bool matches(const RsaKey& other, int selection) const;
  [[nodiscard]] bool validate(int selection, int depth) const;
  bool export_to(int selection, OSSL_CALLBACK* callback, void* argument) const;
  bool get_params(OSSL_PARAM params[]) const;
  bool import_from(int selection, const OSSL_PARAM params[]);
  // As in the default provider, nothing can be changed. So no copy is ever stale.
  static bool set_params(const OSSL_PARAM /*params*/[]) { return true; }
  static bool is_current() { return true; }

  // Fills an empty key. Call it inside `wiping`.
  bool take_generated(StockKey generated);

  // Of a plain key. The numbers are little-endian, and have their full width.
  [[nodiscard]] bool is_plain() const { return size() != 0; }
  [[nodiscard]] size_t size() const { return modulus().size(); }
  [[nodiscard]] std::span<const uint8_t> modulus() const { return modulus_.bytes(); }
  [[nodiscard]] uint32_t exponent() const { return exponent_; }
  // Read it only inside `wiping`.
  [[nodiscard]] std::span<uint8_t> secret(size_t number) const;

  // A plain key makes it on first need. Null, with an error raised, if that fails.
  [[nodiscard]] StockKey* stock_key() const;
  // What to add to stock's error if the key fails to sign, or null.
  [[nodiscard]] const char* advice() const;

  Provider& provider;
  std::atomic<uint32_t> references{1};

 private:
  bool forward_to(StockKey key);
  bool import_as_plain(int selection, const OSSL_PARAM params[]);
  bool read_public(const OSSL_PARAM* modulus, const OSSL_PARAM* exponent);
  bool read_secrets(const OSSL_PARAM params[]);
  void forget_numbers();

  Buffer modulus_, secrets_;
  uint32_t exponent_ = 0;
  std::array<uint16_t, kSecretCount> given_sizes_{};  // an export has them too
  Lazy<StockKey> stock_;
};

}  // namespace limbslice
