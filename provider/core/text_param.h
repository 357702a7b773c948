// Reading a string parameter, which need not end in a terminator.
#pragma once

#include <openssl/params.h>

#include "provider/core/errors.h"
#include "provider/core/memory.h"

namespace limbslice {

inline void free_text(char* text) { OPENSSL_free(text); }
using OwnedText = Owned<char, free_text>;

// Null, with an error raised, on a wrong type or without memory.
inline OwnedText read_text(const Provider& provider, const OSSL_PARAM& param) {
  char* text = nullptr;
  if (!OSSL_PARAM_get_utf8_string(&param, &text, 0)) {
    raise_error(provider, Reason::bad_parameter, param.key);
  }
  return OwnedText(text);
}

}  // namespace limbslice
