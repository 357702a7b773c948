#include "provider/glue/sha512.h"

// SHA512_Init and its kin are deprecated, but they are libcrypto's only hash calls that need no
// fetch, no allocation and no library context.
#include <openssl/sha.h>

#include "kernels/runtime/wipe.h"

namespace limbslice {

void sha512(uint8_t digest[64], std::initializer_list<std::span<const uint8_t>> parts) {
  SHA512_CTX state;
  SHA512_Init(&state);
  for (const auto part : parts) {
    if (!part.empty()) SHA512_Update(&state, part.data(), part.size());
  }
  SHA512_Final(digest, &state);
  wipe(&state, sizeof state);
}

}  // namespace limbslice
