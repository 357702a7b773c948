// SM2 encryption and decryption, for tests and the fuzzer.
#pragma once

#include "test/provider/sm2/sm2_support.h"

namespace limbslice::test {

inline std::optional<Bytes> sm2_apply(bool encrypts, const Library& library, const Key& key,
                                      const Bytes& input, const Params& params) {
  const KeyContext context = library.context(key);
  const auto init = encrypts ? EVP_PKEY_encrypt_init_ex : EVP_PKEY_decrypt_init_ex;
  const auto apply = encrypts ? EVP_PKEY_encrypt : EVP_PKEY_decrypt;
  size_t size = 0;
  if (!context || init(context.get(), params.get()) <= 0 ||
      apply(context.get(), nullptr, &size, input.data(), input.size()) <= 0) {
    return std::nullopt;
  }
  Bytes output(size + 1);
  if (apply(context.get(), output.data(), &size, input.data(), input.size()) <= 0) return {};
  output.resize(size);
  return output;
}

inline std::optional<Bytes> sm2_seal(const Library& library, const Key& key, const Bytes& message,
                                     const Params& params = {}) {
  return sm2_apply(true, library, key, message, params);
}

inline std::optional<Bytes> sm2_open(const Library& library, const Key& key, const Bytes& sealed,
                                     const Params& params = {}) {
  return sm2_apply(false, library, key, sealed, params);
}

// The size query, and the whole buffer after a decryption with too little, enough and more room.
inline void note_decryption(Transcript& notes, const std::string& call, const Library& library,
                            const Key& key, const Bytes& sealed) {
  const KeyContext context = library.context(key);
  if (!notes.status(call, EVP_PKEY_decrypt_init(context.get()))) return;
  const auto decrypt = [&](uint8_t* out, size_t* size) {
    return EVP_PKEY_decrypt(context.get(), out, size, sealed.data(), sealed.size());
  };
  notes.output(call, decrypt);
  Bytes room(400, 0xa5);
  size_t size = room.size();
  notes.status(call + " unasked", decrypt(room.data(), &size));
  notes.bytes(call + " unasked", room);
}

}  // namespace limbslice::test
