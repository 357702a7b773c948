// Names as programs and people type them.
#pragma once

#include <algorithm>
#include <string_view>

namespace limbslice {

// Folds ASCII only: the host's locale must not matter. OPENSSL_strcasecmp needs OpenSSL 3.0.3.
inline bool equals_ignoring_case(std::string_view first, std::string_view second) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(first, second, {}, lower, lower);
}

}  // namespace limbslice
