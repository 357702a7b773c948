// Finds out whether a configuration keeps TLS away from X25519.
#pragma once

#include "tool/conf_file.h"

namespace limbslice::tool {

struct TlsGroupAdvice {
  std::string first_group;
  std::string section;
  std::string line;  // the same list with X25519 in front
};

// Empty if the list is OpenSSL's own, or starts with X25519 or its hybrid.
std::optional<TlsGroupAdvice> tls_group_advice(const ConfFile& file);

}  // namespace limbslice::tool
