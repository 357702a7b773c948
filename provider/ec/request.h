// A request on a curve of any size, filled in one field after the other.
#pragma once

#include <algorithm>

#include "provider/base/memory.h"
#include "provider/ec/curve.h"

namespace limbslice {

// With a secret in it, use it only inside `wiping`.
class EcRequest {
 public:
  explicit EcRequest(const EcCurve& curve) : size_(curve.size()) {}

  // Each adds a field, and returns it. Without a value it keeps its bytes, which start as zeros.
  std::span<uint8_t> add_scalar(const uint8_t* value = nullptr) { return add(size_, value); }
  std::span<uint8_t> add_pair(const uint8_t* value = nullptr) { return add(2 * size_, value); }

  // The fields and the status, as `submit` takes them.
  std::span<std::byte> work() {
    return std::as_writable_bytes(std::span(bytes_.data(), used_ + sizeof(limbslice_status)));
  }

  // Room for a whole request, to be filled from elsewhere.
  void* data() { return bytes_.data(); }

 private:
  std::span<uint8_t> add(size_t size, const uint8_t* value) {
    const std::span field(&bytes_[used_], size);
    if (value) std::copy_n(value, size, field.begin());
    used_ += size;
    return field;
  }

  size_t size_;
  size_t used_ = 0;
  Wiped<std::array<uint8_t, 5 * kLargestEcScalar + sizeof(limbslice_status)>> bytes_;
};

}  // namespace limbslice
