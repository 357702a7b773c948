// Series of calls that must come out the same with the provider as without it.
#pragma once

#include <openssl/params.h>

#include <span>
#include <string>

#include "test/support/transcript.h"

namespace limbslice::test {

struct Case {
  const char* name;
  const char* type;
  void (*run)(Transcript& notes, const Library& library, const char* type);
  // The operation whose counter must rise; null if the case only handles keys.
  const char* operation = nullptr;
  bool on_every_kernel = false;
  // The OpenSSL version that the case needs, as major * 100 + minor.
  unsigned since = 300;
};

inline Bytes fixed_bytes(uint64_t seed, size_t size = 32) {
  std::mt19937_64 generator(seed);
  return seeded_bytes(generator, size);
}

inline OSSL_PARAM octets_param(const char* name, const Bytes& bytes) {
  static uint8_t nothing = 0;
  auto* data = bytes.empty() ? &nothing : const_cast<uint8_t*>(bytes.data());
  return OSSL_PARAM_construct_octet_string(name, data, bytes.size());
}

inline OSSL_PARAM text_param(const char* name, const char* text) {
  return OSSL_PARAM_construct_utf8_string(name, const_cast<char*>(text), 0);
}

// The key with private half fixed_bytes(seed), in the preferred provider.
inline Key fixed_key(const Library& library, const char* type, uint64_t seed) {
  return library.raw_private_key(type, fixed_bytes(seed));
}

// The same key, held by the default provider as a key from a file is.
inline Key default_provider_key(const Library& library, const char* type, uint64_t seed) {
  return share(EVP_PKEY_new_raw_private_key_ex(library.get(), type, "provider=default",
                                               fixed_bytes(seed).data(), 32));
}

inline Key public_half(const Library& library, const Key& key) {
  return library.raw_public_key(EVP_PKEY_get0_type_name(key.get()), key_octets(key, "pub"));
}

}  // namespace limbslice::test
