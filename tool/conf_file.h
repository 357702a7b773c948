// An openssl.cnf, read by libcrypto's own parser.
#pragma once

#include <openssl/conf.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace limbslice::tool {

// Quotes a value if the parser would otherwise change it.
std::string conf_value(const std::string& text);
// The file that OpenSSL reads when OPENSSL_CONF is unset.
std::string system_conf_path();
// The file that OpenSSL reads in this environment.
std::string effective_conf_path();

class ConfFile {
 public:
  struct Entry {
    std::string name, value;
  };
  using Name = std::optional<std::string>;

  // Reads the file as if `appendix` were written at its end. Throws if it cannot be parsed.
  explicit ConfFile(const std::string& path, const std::string& appendix = "");

  const std::string& path() const { return path_; }
  const CONF* get() const { return conf_.get(); }
  // Providers that the file activates are loaded here by CONF_modules_load.
  OSSL_LIB_CTX* library() const { return library_.get(); }

  // Why an included file was left out, if one was.
  const std::optional<std::string>& skipped_include() const { return skipped_include_; }

  bool has_section(const std::string& section) const;
  std::vector<Entry> entries(const Name& section) const;
  Name value(const Name& section, const std::string& name) const;

  // The names of the sections that OpenSSL would follow.
  Name init_section() const { return value("default", "openssl_conf"); }
  Name module_section(const std::string& module) const;
  Name provider_section(const std::string& provider) const;

  Name default_properties() const;
  // The default properties, with any choice of provider replaced by a preference for limbslice.
  std::string properties_with_preference() const;
  // The clause of the default properties that asks for FIPS or for another provider.
  Name competing_property() const;

 private:
  std::string path_;
  std::optional<std::string> skipped_include_;
  std::unique_ptr<OSSL_LIB_CTX, decltype(&OSSL_LIB_CTX_free)> library_;
  std::unique_ptr<CONF, decltype(&NCONF_free)> conf_;
};

// OpenSSL ignores a prefix up to the first dot, which lets a section repeat a name.
std::string without_prefix(const std::string& name);

}  // namespace limbslice::tool
