#include "tool/tls_groups.h"

#include "tool/text.h"

namespace limbslice::tool {
namespace {

Strings remaining_groups(const std::string& list) {
  Strings names;
  for (const GroupTier& tier : parse_group_list(list)) {
    for (const ListedGroup& group : tier) {
      if (group.has_mark('-')) {
        std::erase(names, group.name);
      } else if (!group.name.empty()) {
        names.push_back(group.name);
      }
    }
  }
  return names;
}

// Putting X25519 before a post-quantum group would weaken the policy.
bool may_stay_first(const std::string& group) {
  std::string name = lower_case(group);
  return name == "default" || name == "x25519" || name.find("mlkem") != std::string::npos;
}

}  // namespace

ConfFile::Name tls_section(const ConfFile& file) {
  return file.value(file.module_section("ssl_conf"), "system_default");
}

std::vector<ConfFile::Entry> group_lines(const ConfFile& file) {
  std::vector<ConfFile::Entry> lines = file.entries(tls_section(file));
  std::erase_if(lines, [](const ConfFile::Entry& entry) {
    std::string command = lower_case(without_prefix(entry.name));
    return command != "groups" && command != "curves";
  });
  return lines;
}

std::optional<ConfFile::Entry> group_line_in_force(const ConfFile& file,
                                                   const OfferedGroups& offered) {
  std::optional<ConfFile::Entry> last;
  for (const ConfFile::Entry& line : group_lines(file)) {
    if (!offered.objection_to(line.value)) last = line;
  }
  return last;
}

std::optional<TlsGroupAdvice> tls_group_advice(const ConfFile& file) {
  // The file's providers may not be loaded yet, so only the syntax can be judged.
  ConfFile::Entry last;
  for (const ConfFile::Entry& line : group_lines(file)) {
    if (is_understood(line.value)) last = line;
  }
  Strings groups = remaining_groups(last.value);
  if (groups.empty() || may_stay_first(groups[0])) return {};
  Strings reordered = {"X25519"};
  for (const std::string& item : split(last.value, ":")) {
    if (lower_case(item) != "x25519") reordered.push_back(item);
  }
  return TlsGroupAdvice{groups[0], *tls_section(file), last.name + " = " + join(reordered, ":")};
}

}  // namespace limbslice::tool
