// Hashing in parts, with any digest.
#pragma once

#include <openssl/evp.h>

#include <cstdint>
#include <initializer_list>
#include <span>

#include "provider/base/memory.h"

namespace limbslice {

// After a failure the other calls do nothing, so only the last one needs a check.
class Hasher {
 public:
  using Parts = std::initializer_list<std::span<const uint8_t>>;

  Hasher() = default;
  Hasher(const Hasher& other) { start_from(other); }
  Hasher& operator=(const Hasher&) = delete;

  Hasher& start(const EVP_MD* digest) {
    ok_ = digest && context() && EVP_DigestInit_ex2(context(), digest, nullptr);
    return *this;
  }

  Hasher& start_from(const Hasher& other) {
    ok_ = other.ok_ && context() && EVP_MD_CTX_copy_ex(context(), other.context_.get());
    return *this;
  }

  Hasher& add(Parts parts) {
    for (auto part : parts) ok_ = ok_ && EVP_DigestUpdate(context(), part.data(), part.size());
    return *this;
  }

  [[nodiscard]] bool finish(uint8_t* out) {
    return std::exchange(ok_, false) && EVP_DigestFinal_ex(context(), out, nullptr);
  }

  explicit operator bool() const { return ok_; }
  // For calls whose failures are libcrypto's to report. Null after a failure.
  [[nodiscard]] EVP_MD_CTX* get() const { return ok_ ? context_.get() : nullptr; }
  void stop() { ok_ = false; }

 private:
  EVP_MD_CTX* context() {
    if (!context_) context_.reset(EVP_MD_CTX_new());
    return context_.get();
  }

  Owned<EVP_MD_CTX, EVP_MD_CTX_free> context_;
  bool ok_ = false;
};

}  // namespace limbslice
