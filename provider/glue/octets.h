// The values of string parameters. They never change, so copies share them.
#pragma once

#include <openssl/params.h>

#include <algorithm>
#include <cstring>
#include <span>

#include "provider/base/shared.h"

namespace limbslice {

template <size_t kSize>
std::span<const uint8_t> text_bytes(const char (&text)[kSize]) {
  return {reinterpret_cast<const uint8_t*>(text), kSize - 1};
}

// Each `assign` changes nothing, and raises no error of ours, on a wrong type or without memory.

// Bytes of any length. A copy of them is wiped when its last holder goes.
class Octets {
 public:
  Octets() = default;
  explicit Octets(std::span<const uint8_t> constant) : view_(constant) {}

  // A zero follows the copy, outside the view.
  bool assign(std::span<const uint8_t> bytes) {
    Shared<Copy> copy(create<Copy>());
    if (!copy || !copy->buffer.allocate(bytes.size() + 1)) return false;
    *std::ranges::copy(bytes, copy->buffer.bytes().begin()).out = 0;
    view_ = copy->buffer.bytes().first(bytes.size());
    copy_ = std::move(copy);
    return true;
  }

  // An empty value may have any type, as in the default provider.
  bool assign(const OSSL_PARAM& param) {
    if (param.data_size == 0) {
      *this = {};
      return true;
    }
    size_t size = 0;
    return OSSL_PARAM_get_octet_string(&param, nullptr, 0, &size) &&
           assign({static_cast<const uint8_t*>(param.data), size});
  }

  [[nodiscard]] std::span<const uint8_t> view() const { return view_; }

 private:
  struct Copy {
    Buffer buffer{};
    std::atomic<uint32_t> references{1};
  };

  std::span<const uint8_t> view_;
  Shared<Copy> copy_;
};

// A terminated string, or null.
class Text {
 public:
  bool assign(const char* text) {
    if (!text) octets_ = {};
    return !text || octets_.assign({reinterpret_cast<const uint8_t*>(text), std::strlen(text)});
  }

  // The parameter need not end in a terminator.
  bool assign(const OSSL_PARAM& param) {
    char* text = nullptr;
    const bool assigned = OSSL_PARAM_get_utf8_string(&param, &text, 0) && assign(text);
    OPENSSL_free(text);
    return assigned;
  }

  [[nodiscard]] const char* get() const {
    return reinterpret_cast<const char*>(octets_.view().data());
  }

 private:
  Octets octets_;
};

}  // namespace limbslice
