// Whether the host has given some work to an ENGINE. Stock honours that from inside its provider.
#pragma once

#include <openssl/types.h>

// Null in a libcrypto without engines, such as 4.0.
// NOLINTBEGIN(readability-redundant-declaration)
extern "C" [[gnu::weak, gnu::visibility("default")]] ENGINE* ENGINE_get_digest_engine(int nid);
extern "C" [[gnu::weak, gnu::visibility("default")]] ENGINE* ENGINE_get_default_EC();
extern "C" [[gnu::weak, gnu::visibility("default")]] ENGINE* ENGINE_get_default_RSA();
extern "C" [[gnu::weak, gnu::visibility("default")]] int ENGINE_finish(ENGINE* engine);
// NOLINTEND(readability-redundant-declaration)

namespace limbslice {

// As in has_engine(ENGINE_get_digest_engine, NID_sha256).
template <typename... Arguments>
bool has_engine(ENGINE* (*find)(Arguments...), Arguments... arguments) {
  ENGINE* engine = find ? find(arguments...) : nullptr;
  if (engine) ENGINE_finish(engine);
  return engine != nullptr;
}

}  // namespace limbslice
