// Answers to get_params. Each succeeds if nobody asked for `name`, and fails on a wrong type or
// size.
#pragma once

#include <openssl/params.h>

#include <cstdint>
#include <span>

namespace limbslice {

inline bool answer_int(OSSL_PARAM* params, const char* name, int value) {
  OSSL_PARAM* param = OSSL_PARAM_locate(params, name);
  return !param || OSSL_PARAM_set_int(param, value);
}

inline bool answer_size(OSSL_PARAM* params, const char* name, size_t value) {
  OSSL_PARAM* param = OSSL_PARAM_locate(params, name);
  return !param || OSSL_PARAM_set_size_t(param, value);
}

inline bool answer_text(OSSL_PARAM* params, const char* name, const char* value) {
  OSSL_PARAM* param = OSSL_PARAM_locate(params, name);
  return !param || OSSL_PARAM_set_utf8_string(param, value);
}

inline bool answer_octets(OSSL_PARAM* params, const char* name, std::span<const uint8_t> value) {
  OSSL_PARAM* param = OSSL_PARAM_locate(params, name);
  return !param || OSSL_PARAM_set_octet_string(param, value.data(), value.size());
}

}  // namespace limbslice
