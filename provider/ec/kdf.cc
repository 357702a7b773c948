#include "provider/ec/kdf.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "provider/base/errors.h"

namespace limbslice {

bool expand_key(const Provider& provider, const SharedDigest& digest, Hasher::Parts secret,
                std::span<const uint8_t> info, std::span<uint8_t> out) {
  const size_t block_size = size_of(digest);
  Hasher prefix;
  Hasher copy;
  prefix.start(digest.get()).add(secret);
  Wiped<std::array<uint8_t, EVP_MAX_MD_SIZE>> block;
  uint32_t counter = 1;
  for (size_t done = 0; done < out.size(); done += block_size, counter++) {
    const size_t wanted = out.size() - done;
    const uint8_t big_endian[] = {
        static_cast<uint8_t>(counter >> 24), static_cast<uint8_t>(counter >> 16),
        static_cast<uint8_t>(counter >> 8), static_cast<uint8_t>(counter)};
    Hasher& hasher = wanted <= block_size ? prefix : copy.start_from(prefix);
    if (!hasher.add({big_endian, info}).finish(block.data())) {
      wipe(out.data(), done);
      return raise_error(provider, Reason::digest_failed);
    }
    std::memcpy(&out[done], block.data(), std::min(wanted, block_size));
  }
  return true;
}

SharedDigest fetch_kdf_digest(const Provider& provider, const char* name, const char* properties) {
  SharedDigest digest = fetch_digest(provider, name, properties);
  if (!digest || has_fixed_size(digest)) return digest;
  raise_error(provider, stock_reason(PROV_R_XOF_DIGESTS_NOT_ALLOWED), name);
  return {};
}

}  // namespace limbslice
