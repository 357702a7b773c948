// The two encodings of a digest for a signature (RFC 8017, section 9), for a modulus of whole
// bytes.
//
// `encode` fills a block of the modulus's size; false leaves the request to the default provider.
// `check` takes a block from a signature, and raises the default provider's errors when it fails.
#pragma once

#include <openssl/evp.h>

#include <array>
#include <optional>
#include <span>

#include "provider/base/host.h"
#include "provider/rsa/key.h"

namespace limbslice {

class Pkcs1Encoding {
 public:
  // With a null `method`, the input goes in as it is. Gives nothing for a digest that we do not
  // know, or an input of the wrong size.
  static std::optional<Pkcs1Encoding> of(const EVP_MD* method, std::span<const uint8_t> digest);

  [[nodiscard]] bool encode(std::span<uint8_t> block) const;
  [[nodiscard]] bool check(const Host& host, std::span<const uint8_t> block) const;

 private:
  void add_to_prefix(std::span<const uint8_t> bytes);
  [[nodiscard]] std::span<const uint8_t> prefix() const { return {prefix_.data(), prefix_size_}; }

  // T in the standard is the prefix, and then the digest.
  std::array<uint8_t, 19> prefix_{};  // for an OID of up to 9 bytes
  size_t prefix_size_ = 0;
  std::span<const uint8_t> digest_;
  bool has_method_ = false;
};

struct PssEncoding {
  const EVP_MD* method;
  const EVP_MD* mask_method;
  int salt_length;                  // or one of OpenSSL's negative codes
  std::span<const uint8_t> digest;  // of `method`'s size

  [[nodiscard]] bool encode(const Host& host, std::span<uint8_t> block) const;
  // Spoils `block`.
  [[nodiscard]] bool check(const Host& host, std::span<uint8_t> block) const;

 private:
  bool hash_with_salt(std::span<const uint8_t> salt, uint8_t* out) const;
  [[nodiscard]] bool apply_mask(std::span<uint8_t> block) const;
};

}  // namespace limbslice
