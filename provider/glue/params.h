// Helpers for reading and answering parameters.
#pragma once

#include <openssl/params.h>

#include <cstdint>
#include <span>
#include <string_view>

#include "provider/base/errors.h"
#include "provider/base/text.h"

namespace limbslice {

// Returns false.
inline bool refuse(const Host& host, const OSSL_PARAM& param,
                   std::source_location where = std::source_location::current()) {
  return raise_error(host, Reason::bad_parameter, param.key, where);
}

// Whether `param` is an octet string of at most `limit` bytes. If it is not, libcrypto raises the
// reason that it gives the default provider.
inline bool holds_octets(const OSSL_PARAM& param, size_t limit = SIZE_MAX) {
  uint8_t unused = 0;
  void* no_room = &unused;
  size_t size = 0;
  return OSSL_PARAM_get_octet_string(&param, param.data_size > limit ? &no_room : nullptr, 0,
                                     &size);
}

// Whether `param` is the string `text`, in either case. Like the default provider, this goes by the
// terminator: programs often leave data_size zero.
inline bool is_text(const OSSL_PARAM* param, const char* text) {
  return param && param->data_type == OSSL_PARAM_UTF8_STRING && param->data &&
         equals_ignoring_case(static_cast<const char*>(param->data), text);
}

inline bool is_empty(const OSSL_PARAM* params) { return !params || !params->key; }

// Whether the list has one parameter, of this name.
inline bool is_only(const OSSL_PARAM* params, std::string_view name) {
  return !is_empty(params) && is_empty(params + 1) && params->key == name;
}

inline OSSL_PARAM text_param(const char* name, const char* value) {
  return OSSL_PARAM_construct_utf8_string(name, const_cast<char*>(value), 0);
}

// Stops at the first parameter for which `answer` is false. Takes null.
inline bool answer_each(OSSL_PARAM* params, const auto& answer) {
  while (params && params->key && answer(*params)) params++;
  return !params || !params->key;
}

// Each answer below succeeds if nobody asked for `name`, and fails on a wrong type or size.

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
