// SHA-256, SHA-384 and their HMAC (RFC 2104), with no fetch and no allocation. Nothing here can
// fail, and nothing wipes itself: keep these on the stack, inside `call_wiping`.
#pragma once

#include <openssl/sha.h>

#include <cstdint>
#include <initializer_list>
#include <span>

namespace limbslice {

using ByteView = std::span<const uint8_t>;

enum class Sha2 : uint8_t { sha256, sha384 };

inline constexpr size_t kLargestSha2 = SHA384_DIGEST_LENGTH;

constexpr size_t size_of(Sha2 hash) {
  return hash == Sha2::sha256 ? SHA256_DIGEST_LENGTH : SHA384_DIGEST_LENGTH;
}

class Sha2State {
 public:
  explicit Sha2State(Sha2 hash);

  Sha2State& add(ByteView bytes);
  // Returns the digest, which it has written to `out`.
  ByteView finish(uint8_t* out);

 private:
  Sha2 hash_;
  union {
    SHA256_CTX narrow_;
    SHA512_CTX wide_;
  };
};

class Hmac {
 public:
  Hmac(Sha2 hash, ByteView key);

  // Returns the tag, which it has written to `out`. The message may lie there too.
  ByteView compute(uint8_t* out, std::initializer_list<ByteView> message) const;

 private:
  Sha2State inner_, outer_;
};

}  // namespace limbslice
