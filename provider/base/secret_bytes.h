// The bytes of a private key. A host's secure heap gets these and nothing else, so that it holds as
// many keys as with stock. Without such a heap they stay in their owner, which saves an allocation.
#pragma once

#include "provider/base/errors.h"

namespace limbslice {

template <size_t kCapacity>
class SecretBytes {
 public:
  SecretBytes() = default;
  SecretBytes(const SecretBytes&) = delete;
  SecretBytes& operator=(const SecretBytes&) = delete;
  ~SecretBytes() { clear(); }

  // Makes them zeros. Raises an error without memory.
  bool allocate(const Host& host, size_t size = kCapacity) {
    clear();
    size_ = size;
    data_ = CRYPTO_secure_malloc_initialized() ? static_cast<uint8_t*>(OPENSSL_secure_zalloc(size))
                                               : in_place_;
    return data_ || raise_error(host, Reason::out_of_memory);
  }

  void clear() {
    if (is_in_secure_heap()) OPENSSL_secure_clear_free(data_, size_);
    wipe(in_place_);
    data_ = nullptr;
  }

  // Null until they are allocated.
  [[nodiscard]] uint8_t* data() const { return data_; }
  // Then a secret that follows from them must not be kept elsewhere.
  [[nodiscard]] bool is_in_secure_heap() const { return data_ && data_ != in_place_; }

 private:
  uint8_t* data_ = nullptr;
  size_t size_ = 0;
  uint8_t in_place_[kCapacity] = {};
};

}  // namespace limbslice
