#include "provider/ec/exchange.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "provider/core/text_param.h"

namespace limbslice {

bool Sm2Agreement::set_digest(const OSSL_PARAM* name, const char* properties) {
  if (!name) return true;
  const OwnedText text = read_text(provider, *name);
  if (!text) return false;
  SharedDigest fetched(EVP_MD_fetch(provider.library, text.get(), properties));
  if (!fetched) return raise_error(provider, Reason::digest_failed, text.get());
  const int size = EVP_MD_get_size(fetched.get());
  if ((EVP_MD_get_flags(fetched.get()) & EVP_MD_FLAG_XOF) || size <= 0 || size > EVP_MAX_MD_SIZE) {
    return raise_error(provider, Reason::wrong_digest, text.get());
  }
  digest = std::move(fetched);
  return true;
}

bool Sm2Agreement::set_key_length(const OSSL_PARAM* length) {
  return !length || OSSL_PARAM_get_size_t(length, &key_length) ||
         raise_error(provider, Reason::bad_parameter, length->key);
}

bool expand_key(const Provider& provider, const EVP_MD* digest, Hasher::Parts secret,
                std::span<const uint8_t> info, std::span<uint8_t> out) {
  const auto block_size = static_cast<size_t>(EVP_MD_get_size(digest));
  Hasher prefix;
  Hasher copy;
  prefix.start(digest).add(secret);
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

}  // namespace limbslice
