// A module built against 3.0 also runs in 3.5, so behaviour follows the loaded libcrypto.
#pragma once

#include <openssl/crypto.h>

#include <cstddef>

namespace limbslice {

inline bool host_is_at_least(unsigned long major, unsigned long minor) {
  return OpenSSL_version_num() >= (major << 28 | minor << 20);
}

// A table whose first `newer_rows` rows exist only from the given version on.
template <typename Row>
const Row* rows_since(unsigned long major, unsigned long minor, const Row* table,
                      size_t newer_rows) {
  return host_is_at_least(major, minor) ? table : table + newer_rows;
}

}  // namespace limbslice
