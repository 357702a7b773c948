// Bytes that a caller gives in place of the DRBG's, for tests and for derived keys.
#pragma once

#include <array>
#include <cstring>

#include "provider/base/wiping.h"
#include "provider/glue/params.h"

namespace limbslice {

// As in the default provider, they serve one operation, and a refused value drops the old one.
template <size_t kSize>
class OneShot {
 public:
  // Takes null, which changes nothing.
  bool set(const Provider& provider, const OSSL_PARAM* param) {
    if (!param) return true;
    is_set_ = holds_octets(*param, kSize) && param->data && param->data_size == kSize;
    if (!is_set_)
      return raise_error(provider, stock_reason(PROV_R_INVALID_SEED_LENGTH), param->key);
    return call_wiping([&] { return std::memcpy(bytes_.data(), param->data, kSize) != nullptr; });
  }

  // Null if there are none.
  [[nodiscard]] const uint8_t* get() const { return is_set_ ? bytes_.data() : nullptr; }

  void drop() { wipe(*this); }

 private:
  std::array<uint8_t, kSize> bytes_{};
  bool is_set_ = false;
};

}  // namespace limbslice
