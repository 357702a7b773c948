#include "tool/tls_groups.h"

#include <openssl/crypto.h>

#include "tool/text.h"

namespace limbslice::tool {
namespace {

// From OpenSSL 3.5 on, "/" separates tiers, "?" marks an optional group, "*" one that gets a key
// share, and "-" removes a group listed earlier.
Strings listed_groups(const std::string& list) {
  Strings groups;
  for (const std::string& item : split(list, ":/")) {
    size_t start = item.find_first_not_of("?*-");
    if (start == std::string::npos) continue;
    std::string name = item.substr(start);
    if (item.find('-') < start) {
      std::erase(groups, name);
    } else {
      groups.push_back(name);
    }
  }
  return groups;
}

// libssl passes over a list in the syntax of a later version, and keeps the list before it.
bool is_understood(const std::string& list) {
  const char* too_new = OPENSSL_version_major() > 3 || OPENSSL_version_minor() >= 5 ? ""
                        : OPENSSL_version_minor() >= 3                              ? "/*"
                                                                                    : "/*?";
  return list.find_first_of(too_new) == std::string::npos;
}

}  // namespace

std::optional<TlsGroupAdvice> tls_group_advice(const ConfFile& file) {
  ConfFile::Name section = file.value(file.module_section("ssl_conf"), "system_default");
  ConfFile::Entry last;
  for (const ConfFile::Entry& entry : file.entries(section)) {
    std::string command = lower_case(without_prefix(entry.name));
    if ((command == "groups" || command == "curves") && is_understood(entry.value)) last = entry;
  }
  Strings groups = listed_groups(last.value);
  if (groups.empty() || groups[0] == "DEFAULT" || lower_case(groups[0]).starts_with("x25519")) {
    return {};
  }
  Strings reordered = {"X25519"};
  for (const std::string& item : split(last.value, ":")) {
    if (lower_case(item) != "x25519") reordered.push_back(item);
  }
  return TlsGroupAdvice{groups[0], *section, last.name + " = " + join(reordered, ":")};
}

}  // namespace limbslice::tool
