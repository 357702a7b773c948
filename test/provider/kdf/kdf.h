// The two KDFs, called as libssl calls them.
#pragma once

#include <openssl/kdf.h>

#include "test/support/cases.h"

namespace limbslice::test {

inline constexpr const char* kTls13 = "TLS13-KDF";
inline constexpr const char* kTls12 = "TLS1-PRF";
inline constexpr const char* kKdfRequests = "tls13-kdf.requests";

using KdfContext = std::shared_ptr<EVP_KDF_CTX>;

inline KdfContext kdf_context(const Library& library, const char* name,
                              const char* query = nullptr) {
  EVP_KDF* kdf = EVP_KDF_fetch(library.get(), name, query);
  KdfContext context(EVP_KDF_CTX_new(kdf), EVP_KDF_CTX_free);
  EVP_KDF_free(kdf);
  return context;
}

inline Bytes bytes_of_text(std::string_view text) { return {text.begin(), text.end()}; }

// A list of parameters that owns its values. Copies share them.
class KdfParams {
 public:
  KdfParams& add(const OSSL_PARAM& param) {
    params_.insert(params_.end() - 1, param);
    return *this;
  }
  KdfParams& text(const char* name, const char* value) { return add(text_param(name, value)); }
  KdfParams& octets(const char* name, const Bytes& value) {
    return add(octets_param(name, *values_.emplace_back(std::make_shared<Bytes>(value))));
  }
  KdfParams& mode(int mode) {
    const auto* bytes = reinterpret_cast<const uint8_t*>(&mode);
    octets("mode", {bytes, bytes + sizeof mode});
    params_.end()[-2].data_type = OSSL_PARAM_INTEGER;
    return *this;
  }

  [[nodiscard]] const OSSL_PARAM* get() const { return params_.data(); }

 private:
  std::vector<std::shared_ptr<Bytes>> values_;
  std::vector<OSSL_PARAM> params_{OSSL_PARAM_construct_end()};
};

inline KdfParams expansion(const char* digest, const Bytes& secret, std::string_view label,
                           const Bytes& data = {}) {
  KdfParams params;
  params.mode(EVP_KDF_HKDF_MODE_EXPAND_ONLY).text("digest", digest).octets("key", secret);
  params.octets("prefix", bytes_of_text("tls13 ")).octets("label", bytes_of_text(label));
  return data.empty() ? params : params.octets("data", data);
}

inline KdfParams extraction(const char* digest, const Bytes& previous, const Bytes& input) {
  KdfParams params;
  params.mode(EVP_KDF_HKDF_MODE_EXTRACT_ONLY).text("digest", digest);
  if (!input.empty()) params.octets("key", input);
  if (!previous.empty()) params.octets("salt", previous);
  return params.octets("prefix", bytes_of_text("tls13 ")).octets("label", bytes_of_text("derived"));
}

inline KdfParams prf(const char* digest, const Bytes& secret, std::string_view label,
                     const Bytes& seed) {
  const OSSL_PARAM absent = OSSL_PARAM_construct_octet_string("seed", nullptr, 0);
  KdfParams params;
  params.text("digest", digest).octets("secret", secret).octets("seed", bytes_of_text(label));
  return params.add(absent).octets("seed", seed).add(absent).add(absent);
}

// Notes the whole buffer, so that a write past the end or after a failure shows.
inline void note_derive(Transcript& notes, const std::string& call, const KdfContext& context,
                        size_t size, const OSSL_PARAM* params = nullptr) {
  Bytes out(size + 8, 0xa5);
  notes.verdict(call, EVP_KDF_derive(context.get(), out.data(), size, params));
  notes.bytes(call, out);
}

}  // namespace limbslice::test
