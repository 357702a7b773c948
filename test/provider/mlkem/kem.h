// Keys and calls of ML-KEM-768 and its hybrid, for tests and the fuzzer.
#pragma once

#include "test/provider/ec/ec_support.h"
#include "test/support/cases.h"

namespace limbslice::test {

inline constexpr const char* kMlKem = "ML-KEM-768";
inline constexpr const char* kHybridKem = "X25519MLKEM768";

inline Bytes join(Bytes first, const Bytes& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

inline Key kem_key(const Library& library, const char* type, const Params& params,
                   int selection = EVP_PKEY_KEYPAIR) {
  return key_from_params(library, type, selection, params.get());
}

// The encodings of the key that follows from fixed_bytes(number).
struct KemBytes {
  KemBytes(const Library& library, std::string_view type, uint64_t number)
      : seed(fixed_bytes(number, 64)) {
    const Key key = kem_key(library, kMlKem, Params().octets("seed", seed));
    private_key = key_octets(key, "priv");
    public_key = key_octets(key, "pub");
    if (type != kHybridKem) return;
    private_key = join(private_key, fixed_bytes(number));
    public_key = join(public_key, key_octets(fixed_key(library, "X25519", number), "pub"));
  }

  Bytes seed, private_key, public_key;
};

struct Sealed {
  Bytes ciphertext, secret;
};

inline std::optional<Sealed> encapsulate(EVP_PKEY_CTX* context) {
  size_t ciphertext_size = 0, secret_size = 0;
  if (EVP_PKEY_encapsulate(context, nullptr, &ciphertext_size, nullptr, &secret_size) <= 0)
    return {};
  Sealed sealed = {Bytes(ciphertext_size), Bytes(secret_size)};
  const int done = EVP_PKEY_encapsulate(context, sealed.ciphertext.data(), &ciphertext_size,
                                        sealed.secret.data(), &secret_size);
  return done > 0 ? std::optional(sealed) : std::nullopt;
}

inline std::optional<Sealed> encapsulate(const Library& library, const Key& key,
                                         const Params& params = {}) {
  const KeyContext context = library.context(key);
  if (!context || EVP_PKEY_encapsulate_init(context.get(), params.get()) <= 0) return {};
  return encapsulate(context.get());
}

inline std::optional<Bytes> decapsulate(const Library& library, const Key& key,
                                        const Bytes& ciphertext) {
  const KeyContext context = library.context(key);
  Bytes secret(64);
  size_t size = secret.size();
  if (!context || EVP_PKEY_decapsulate_init(context.get(), nullptr) <= 0 ||
      EVP_PKEY_decapsulate(context.get(), secret.data(), &size, ciphertext.data(),
                           ciphertext.size()) <= 0) {
    return {};
  }
  secret.resize(size);
  return secret;
}

// As a TLS server takes a client's share. Null if it is refused.
inline Key received_key(const Library& library, const char* type, const Bytes& share) {
  const Key key = generate_key(library.context(type), Params().text("group", ""), false);
  return key && EVP_PKEY_set1_encoded_public_key(key.get(), share.data(), share.size()) > 0
             ? key
             : nullptr;
}

// Sets the first coefficient after `offset` to q.
inline Bytes unreduced(Bytes bytes, size_t offset = 0) {
  bytes[offset] = 0x01;
  bytes[offset + 1] = (bytes[offset + 1] & 0xf0) | 0x0d;
  return bytes;
}

inline Bytes flipped(Bytes bytes, size_t place) {
  bytes.at(place) ^= 1;
  return bytes;
}

}  // namespace limbslice::test
