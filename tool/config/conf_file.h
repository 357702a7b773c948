// An openssl.cnf, read by libcrypto's own parser.
#pragma once

#include <openssl/conf.h>

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tool/support/text.h"

namespace limbslice::tool {

// A line before the first section names the section that a program starts from. Most programs look
// for the first of these. nginx looks for its own name before that, and Node for the second alone.
inline constexpr char kEveryProgram[] = "openssl_conf";
inline constexpr char kNode[] = "nodejs_conf";

// Quotes a value if the parser would otherwise change it.
std::string conf_value(const std::string& text);
// The file that OpenSSL reads when OPENSSL_CONF is unset.
std::string system_conf_path();
// The file that OpenSSL reads in this environment.
std::string effective_conf_path();

// Copies share the parsed file and its library context.
class ConfFile {
 public:
  struct Entry {
    std::string name, value;
  };
  using Name = std::optional<std::string>;

  // Throws if the file cannot be read or parsed.
  explicit ConfFile(const std::string& path);
  // `path` is only for messages.
  ConfFile(const std::string& path, const std::string& text);

  // As if the lines were written at its end, and with a library context of its own.
  ConfFile with(const Strings& lines) const;
  // As it looks to programs that look for that name in place of openssl_conf.
  ConfFile seen_by(const std::string& application) const;

  const std::string& path() const { return path_; }
  const std::string& text() const { return text_; }
  const std::string& application() const { return application_; }
  // Why an included file was left out, if one was.
  const std::optional<std::string>& skipped_include() const { return skipped_include_; }

  // Acts on the file as a program does. Returns OpenSSL's error if it stopped before the end.
  // Some of what it sets is global and cannot be set twice, so a process does this once.
  std::optional<std::string> load() const;
  // Holds the providers that load() has activated.
  OSSL_LIB_CTX* library() const { return library_.get(); }
  // Whether a program refuses to start after an error from load().
  bool errors_are_fatal() const;

  Strings sections() const;
  bool has_section(const std::string& section) const;
  std::vector<Entry> entries(const Name& section) const;
  Name value(const Name& section, const std::string& name) const;

  // The names other than openssl_conf for which the file has a section.
  Strings applications() const;
  // As every program sees it, and then as each of those does.
  std::vector<ConfFile> views() const;

  // The line of the init section that counts for a module, such as "providers".
  std::optional<Entry> module_line(const std::string& module) const;

  // The names of the sections that OpenSSL would follow.
  Name init_section() const { return value("default", application_); }
  Name module_section(const std::string& module) const;
  Name provider_section(const std::string& provider) const;
  // That of limbslice, which a file may list under any name.
  Name own_section() const;

  Name default_properties() const;

 private:
  std::string path_, text_, application_ = kEveryProgram;
  std::optional<std::string> skipped_include_;
  std::shared_ptr<OSSL_LIB_CTX> library_;
  std::shared_ptr<CONF> conf_;
};

// An init section may list a module again, under a name with a suffix.
std::string module_of(const ConfFile::Entry& entry);
// OpenSSL ignores a prefix up to the first dot, which lets a section repeat a name.
std::string without_prefix(const std::string& name);

}  // namespace limbslice::tool
