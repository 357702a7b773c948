// Finds out which TLS groups a configuration chooses.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/config/group_list.h"

namespace limbslice::tool {

// The section whose commands libssl applies to every program.
ConfFile::Name tls_section(const ConfFile& file);
bool is_group_line(const std::string& name);
// That section's Groups and Curves lines, in the order in which libssl applies them.
std::vector<ConfFile::Entry> group_lines(const ConfFile& file);
// The last of those that libssl accepts. Without one, OpenSSL's own list is in force.
std::optional<ConfFile::Entry> line_in_force(const std::vector<ConfFile::Entry>& lines,
                                             const OfferedGroups& offered);

struct TlsGroupAdvice {
  std::string first_group;
  std::string section;
  std::string line;  // the same list with X25519 in front
};

// Empty if the list is OpenSSL's own, or starts with X25519, or may have a post-quantum group.
std::optional<TlsGroupAdvice> tls_group_advice(const ConfFile& file);

}  // namespace limbslice::tool
