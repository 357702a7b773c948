#include "tool/config/conf_file.h"

#include <openssl/crypto.h>
#include <openssl/err.h>

#include <algorithm>
#include <cstdlib>

#include "tool/support/command.h"
#include "tool/support/paths.h"

namespace limbslice::tool {
namespace {

// What OpenSSL takes in the section that a program starts from.
constexpr const char* kModules[] = {"alg_section", "engines",  "oid_section", "providers",
                                    "random",      "ssl_conf", "stbl_section"};

}  // namespace

std::string conf_value(const std::string& text) {
  if (text.find_first_of("\r\n") != std::string::npos) {
    throw Error("an OpenSSL configuration cannot hold a path with a line break");
  }
  if (text.find_first_of(" \t#$\"'`\\") == std::string::npos) return text;
  std::string quoted(1, '"');
  for (char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

std::string system_conf_path() {
  return format("%s/openssl.cnf", OPENSSL_info(OPENSSL_INFO_CONFIG_DIR));
}

std::string effective_conf_path() {
  const char* chosen = std::getenv("OPENSSL_CONF");
  if (!chosen) return system_conf_path();
  return *chosen ? chosen : "/dev/null";
}

std::string module_of(const ConfFile::Entry& entry) {
  return entry.name.substr(0, entry.name.rfind('.'));
}

std::string without_prefix(const std::string& name) { return name.substr(name.find('.') + 1); }

ConfFile::ConfFile(const std::string& path) : ConfFile(path, read_file(path)) {}

ConfFile::ConfFile(const std::string& path, const std::string& text)
    : path_(path),
      text_(text),
      library_(OSSL_LIB_CTX_new(), OSSL_LIB_CTX_free),
      conf_(NCONF_new_ex(library_.get(), nullptr), NCONF_free) {
  if (text.find('\0') != std::string::npos) {
    throw Error(path + " is binary or UTF-16, and OpenSSL reads only ASCII or UTF-8");
  }
  if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos) {
    throw Error(path + " ends its lines in CR alone, and OpenSSL reads only LF or CRLF");
  }
  BIO* input = BIO_new_mem_buf(text.data(), static_cast<int>(text.size()));
  ERR_clear_error();
  long line = 0;
  bool parsed = input && NCONF_load_bio(conf_.get(), input, &line) > 0;
  BIO_free(input);
  if (!parsed) {
    const char* reason = ERR_reason_error_string(ERR_peek_last_error());
    throw Error(format("%s, line %ld (counting included lines): %s", path.c_str(), line,
                       reason ? reason : "syntax error"));
  }
  // The parser passes over a file that it cannot include, and leaves the reason on the queue.
  const char* call = nullptr;
  if (ERR_SYSTEM_ERROR(ERR_peek_error_data(&call, nullptr))) {
    std::string failed_call = call;
    skipped_include_ = take_openssl_error() + ", " + failed_call;
  }
  ERR_clear_error();
}

ConfFile ConfFile::with(const Strings& lines) const {
  return ConfFile(path_, text_ + "\n\n" + join(lines, "\n")).seen_by(application_);
}

ConfFile ConfFile::seen_by(const std::string& application) const {
  ConfFile view = *this;
  view.application_ = application;
  return view;
}

std::optional<std::string> ConfFile::load() const {
  if (!init_section() || CONF_modules_load(conf_.get(), application_.c_str(), 0) > 0) {
    ERR_clear_error();
    return {};
  }
  return take_openssl_error();
}

bool ConfFile::errors_are_fatal() const {
  const std::string diagnostics = value("default", "config_diagnostics").value_or("0");
  return application_ == kNode || std::strtol(diagnostics.c_str(), nullptr, 10) != 0;
}

Strings ConfFile::sections() const {
  STACK_OF(OPENSSL_CSTRING)* names = NCONF_get_section_names(conf_.get());
  Strings found;
  for (int i = 0; i < sk_OPENSSL_CSTRING_num(names); i++) {
    found.emplace_back(sk_OPENSSL_CSTRING_value(names, i));
  }
  sk_OPENSSL_CSTRING_free(names);
  return found;
}

bool ConfFile::has_section(const std::string& section) const {
  return NCONF_get_section(conf_.get(), section.c_str()) != nullptr;
}

std::vector<ConfFile::Entry> ConfFile::entries(const Name& section) const {
  std::vector<Entry> found;
  if (!section) return found;
  STACK_OF(CONF_VALUE)* values = NCONF_get_section(conf_.get(), section->c_str());
  for (int i = 0; i < sk_CONF_VALUE_num(values); i++) {
    const CONF_VALUE* entry = sk_CONF_VALUE_value(values, i);
    found.push_back({entry->name, entry->value});
  }
  return found;
}

ConfFile::Name ConfFile::value(const Name& section, const std::string& name) const {
  for (const Entry& entry : entries(section)) {
    if (entry.name == name) return entry.value;
  }
  return {};
}

// Other lines name sections too, as for extensions, but those sections list no module.
Strings ConfFile::applications() const {
  const auto is_module = [](const Entry& entry) {
    return std::ranges::count(kModules, module_of(entry)) != 0;
  };
  Strings names;
  for (const auto& [name, section] : entries("default")) {
    if (name == kEveryProgram) continue;
    if (name == "nginx" || name == kNode || std::ranges::any_of(entries(section), is_module)) {
      names.push_back(name);
    }
  }
  return names;
}

std::vector<ConfFile> ConfFile::views() const {
  std::vector<ConfFile> all = {seen_by(kEveryProgram)};
  for (const std::string& name : applications()) all.push_back(seen_by(name));
  return all;
}

// The last listing has the last word. OpenSSL 4 makes an exception of ssl_conf, and keeps the
// first.
std::optional<ConfFile::Entry> ConfFile::module_line(const std::string& module) const {
  const bool keeps_first = module == "ssl_conf" && OPENSSL_version_major() >= 4;
  std::optional<Entry> line;
  for (const Entry& entry : entries(init_section())) {
    if (module_of(entry) == module) line = entry;
    if (line && keeps_first) break;
  }
  return line;
}

ConfFile::Name ConfFile::module_section(const std::string& module) const {
  const std::optional<Entry> line = module_line(module);
  return line ? Name(line->value) : std::nullopt;
}

ConfFile::Name ConfFile::provider_section(const std::string& provider) const {
  for (const Entry& entry : entries(module_section("providers"))) {
    if (value(entry.value, "identity").value_or(without_prefix(entry.name)) == provider) {
      return entry.value;
    }
  }
  return {};
}

ConfFile::Name ConfFile::own_section() const {
  if (Name section = provider_section("limbslice")) return section;
  for (const Entry& entry : entries(module_section("providers"))) {
    const std::string module = value(entry.value, "module").value_or("");
    if (module.substr(module.rfind('/') + 1).starts_with("limbslice")) return entry.value;
  }
  return {};
}

ConfFile::Name ConfFile::default_properties() const {
  return value(module_section("alg_section"), "default_properties");
}

}  // namespace limbslice::tool
