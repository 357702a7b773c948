#include "tool/config/tls_groups.h"

#include <algorithm>

#include "tool/support/text.h"

namespace limbslice::tool {
namespace {

Strings remaining_groups(const std::string& list) {
  Strings names;
  for (const GroupTuple& tuple : parse_group_list(list)) {
    for (const ListedGroup& group : tuple) {
      if (group.has_mark('-')) {
        std::erase(names, group.name);
      } else if (!group.name.empty()) {
        names.push_back(group.name);
      }
    }
  }
  return names;
}

// Any other group may be post-quantum, and DEFAULT has one.
bool is_classical(const std::string& group) {
  constexpr const char* kStarts[] = {"x25519", "x448", "p-",        "b-",    "k-",
                                     "prime",  "sec",  "brainpool", "ffdhe", "curvesm2"};
  const std::string name = lower_case(group);
  const bool is_hybrid = name.find("kem") != std::string::npos ||
                         name.find("kyber") != std::string::npos ||
                         name.find('_') != std::string::npos;
  return !is_hybrid &&
         std::ranges::any_of(kStarts, [&](const char* start) { return name.starts_with(start); });
}

}  // namespace

ConfFile::Name tls_section(const ConfFile& file) {
  return file.value(file.module_section("ssl_conf"), "system_default");
}

bool is_group_line(const std::string& name) {
  const std::string command = lower_case(without_prefix(name));
  return command == "groups" || command == "curves";
}

std::vector<ConfFile::Entry> group_lines(const ConfFile& file) {
  std::vector<ConfFile::Entry> lines = file.entries(tls_section(file));
  std::erase_if(lines, [](const ConfFile::Entry& entry) { return !is_group_line(entry.name); });
  return lines;
}

std::optional<ConfFile::Entry> line_in_force(const std::vector<ConfFile::Entry>& lines,
                                             const OfferedGroups& offered) {
  std::optional<ConfFile::Entry> last;
  for (const ConfFile::Entry& line : lines) {
    if (!offered.objection_to(line.value)) last = line;
  }
  return last;
}

std::optional<TlsGroupAdvice> tls_group_advice(const ConfFile& file) {
  // The file's providers may not be loaded yet, so only the syntax can be judged.
  ConfFile::Entry last;
  for (const ConfFile::Entry& line : group_lines(file)) {
    // X25519 in front would take its place, wherever the list has a post-quantum group.
    if (!std::ranges::all_of(remaining_groups(line.value), is_classical)) return {};
    if (is_understood(line.value)) last = line;
  }
  Strings groups = remaining_groups(last.value);
  if (groups.empty() || lower_case(groups[0]) == "x25519") return {};
  Strings reordered = {"X25519"};
  for (const std::string& item : split(last.value, ":")) {
    if (lower_case(item) != "x25519") reordered.push_back(item);
  }
  return TlsGroupAdvice{groups[0], *tls_section(file),
                        last.name + " = " + conf_value(join(reordered, ":"))};
}

}  // namespace limbslice::tool
