// Library contexts with and without the module, driven through EVP as a host would.
#pragma once

#include <openssl/evp.h>
#include <openssl/provider.h>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "test/support/bytes.h"

namespace limbslice::test {

using Key = std::shared_ptr<EVP_PKEY>;
using KeyContext = std::shared_ptr<EVP_PKEY_CTX>;
using SettingValues = std::map<std::string, std::string>;

inline Key share(EVP_PKEY* key) { return {key, EVP_PKEY_free}; }
inline KeyContext share(EVP_PKEY_CTX* context) { return {context, EVP_PKEY_CTX_free}; }

const char* module_path();

// For tests of batching whose wait contexts are all new, and so would get no pause by default.
inline SettingValues always_pausing(SettingValues settings = {}) {
  settings.emplace("async_batching", "always");
  return settings;
}

// The text of an openssl.cnf that prefers the module.
std::string configuration(const SettingValues& settings = {});

// Empties this thread's error queue into a string, one "reason: detail" to a line.
std::string take_errors(std::vector<unsigned long>* codes = nullptr);

// Values for the `kernel` setting that this CPU can run.
std::vector<std::string> supported_kernels();

// Keys and contexts must go before their library does.
class Library {
 public:
  // The default provider alone.
  static Library stock();
  // The module, preferred over the default provider. Throws if it does not load.
  static Library ours(const SettingValues& settings = {});
  static Library from_configuration(const std::string& text);

  [[nodiscard]] OSSL_LIB_CTX* get() const { return context_.get(); }
  [[nodiscard]] OSSL_PROVIDER* provider() const { return provider_.get(); }

  // Provider parameters, such as "x25519-derive.requests" and "x25519-derive.kernel".
  // They throw on an unknown name.
  [[nodiscard]] uint64_t counter(const std::string& name) const;
  [[nodiscard]] std::string text_parameter(const std::string& name) const;

  // The rest give null, nothing or false on failure, and leave the error queue to the caller.
  [[nodiscard]] KeyContext context(const char* type) const;
  [[nodiscard]] KeyContext context(const Key& key) const;
  [[nodiscard]] Key generate(const char* type) const;
  [[nodiscard]] Key raw_private_key(const char* type, const Bytes& bytes) const;
  [[nodiscard]] Key raw_public_key(const char* type, const Bytes& bytes) const;
  [[nodiscard]] KeyContext derive_context(const Key& key, const Key& peer,
                                          const OSSL_PARAM* params = nullptr) const;
  [[nodiscard]] std::optional<Bytes> derive(const Key& key, const Key& peer,
                                            const OSSL_PARAM* params = nullptr) const;
  [[nodiscard]] std::optional<Bytes> sign(const Key& key, const Bytes& message,
                                          const char* digest = nullptr,
                                          const OSSL_PARAM* params = nullptr) const;
  [[nodiscard]] bool verify(const Key& key, const Bytes& message, const Bytes& signature,
                            const char* digest = nullptr, const OSSL_PARAM* params = nullptr) const;

 private:
  Library();
  void hold(const char* provider_name);
  void get_parameter(OSSL_PARAM param) const;

  std::shared_ptr<OSSL_LIB_CTX> context_;
  std::shared_ptr<OSSL_PROVIDER> provider_;
};

// Runs a context that is ready for EVP_PKEY_derive.
std::optional<Bytes> derive(EVP_PKEY_CTX* context);

// An octet-string parameter such as "pub"; empty if the key lacks it.
Bytes key_octets(const Key& key, const char* name);

// Such a libcrypto has faults of its own in some odd calls, where it is no oracle.
inline bool host_is_before_3_0_19() { return OpenSSL_version_num() < 0x3000'0130; }

}  // namespace limbslice::test
