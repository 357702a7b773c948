// What forward/changed_keys.h remembers, to notice a key that changed after libcrypto copied it.
#pragma once

#include <openssl/core.h>

#include <array>
#include <atomic>
#include <cstdint>

namespace limbslice {

// All that a program can change in a key and that bears on a result.
struct KeyValue {
  std::array<uint8_t, 167> public_key{};  // a point over the largest field that OpenSSL takes
  size_t public_key_size = 0;
  int uses_cofactor = 0;
  bool has_private_key = false;
  bool is_known = false;

  bool operator==(const KeyValue&) const = default;
};

// In each key.
struct KeyHistory {
  // The selection with which libcrypto copied it from another provider's key, or else zero.
  int copied_parts = 0;
  // Whether another provider has a copy of it, and whether it has changed since.
  std::atomic<bool> was_copied{false};
  bool copy_is_stale = false;

  [[nodiscard]] bool is_foreign_copy() const { return copied_parts != 0; }
};

// In each thread.
struct KeyWatch {
  const void* unused_import = nullptr;  // only ever compared
  // The parts and the value of an import that was freed unused; zero once a key has been used.
  int discarded_parts = 0;
  KeyValue discarded;
  OSSL_CALLBACK** probe = nullptr;  // where an export notes its callback, during a probe
};

}  // namespace limbslice
