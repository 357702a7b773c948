#include "tool/conf_file.h"

#include <openssl/crypto.h>
#include <openssl/err.h>

#include <cstdlib>

#include "tool/command.h"
#include "tool/paths.h"
#include "tool/text.h"

namespace limbslice::tool {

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

std::string without_prefix(const std::string& name) { return name.substr(name.find('.') + 1); }

ConfFile::ConfFile(const std::string& path, const std::string& appendix)
    : path_(path),
      library_(OSSL_LIB_CTX_new(), OSSL_LIB_CTX_free),
      conf_(NCONF_new_ex(library_.get(), nullptr), NCONF_free) {
  std::string text = read_file(path);
  if (text.find('\0') != std::string::npos) {
    throw Error(path + " is binary or UTF-16, and OpenSSL reads only ASCII or UTF-8");
  }
  if (text.find('\r') != std::string::npos && text.find('\n') == std::string::npos) {
    throw Error(path + " ends its lines in CR alone, and OpenSSL reads only LF or CRLF");
  }
  text.append("\n\n").append(appendix);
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

// A module may be listed again under a name with a suffix; the last one has the last word.
// OpenSSL 4 makes an exception of ssl_conf, and keeps the first.
ConfFile::Name ConfFile::module_section(const std::string& module) const {
  const bool keeps_first = module == "ssl_conf" && OPENSSL_version_major() >= 4;
  Name section;
  for (const Entry& entry : entries(init_section())) {
    if (entry.name.substr(0, entry.name.rfind('.')) == module) section = entry.value;
    if (section && keeps_first) break;
  }
  return section;
}

ConfFile::Name ConfFile::provider_section(const std::string& provider) const {
  for (const Entry& entry : entries(module_section("providers"))) {
    if (value(entry.value, "identity").value_or(without_prefix(entry.name)) == provider) {
      return entry.value;
    }
  }
  return {};
}

ConfFile::Name ConfFile::default_properties() const {
  return value(module_section("alg_section"), "default_properties");
}

std::string ConfFile::properties_with_preference() const {
  Strings clauses = {"?provider=limbslice"};
  for (const std::string& clause : split(default_properties().value_or(""), ",")) {
    if (lower_case(clause).find("provider") == std::string::npos) clauses.push_back(clause);
  }
  return join(clauses, ",");
}

ConfFile::Name ConfFile::competing_property() const {
  std::string fips_mode = value(module_section("alg_section"), "fips_mode").value_or("no");
  if (lower_case(fips_mode).find_first_of("yt") == 0) return "fips_mode = " + fips_mode;
  for (const std::string& clause : split(default_properties().value_or(""), ",")) {
    Strings words = split(lower_case(clause), "?='\"");
    bool names_provider = !words.empty() && words[0].starts_with("provider");
    if (names_provider ? words != Strings{"provider", "limbslice"}
                       : words == Strings{"fips"} || words == Strings{"fips", "yes"}) {
      return clause;
    }
  }
  return {};
}

}  // namespace limbslice::tool
