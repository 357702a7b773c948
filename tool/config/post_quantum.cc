#include "tool/config/post_quantum.h"

#include <algorithm>

#include "provider/module/settings.h"
#include "tool/config/provider_lines.h"
#include "tool/config/tls_groups.h"
#include "tool/support/command.h"

namespace limbslice::tool {
namespace {

constexpr char kHybrid[] = "X25519MLKEM768";
// Before OpenSSL 3.5 the built-in list has no name.
constexpr char kOldDefaultList[] =
    "X25519:P-256:X448:P-521:P-384:ffdhe2048:ffdhe3072:ffdhe4096:ffdhe6144:ffdhe8192";
// libssl refuses a list that asks for more.
constexpr int kMostKeyShares = 4;

void refuse_disabled_family(const ConfFile& file) {
  const Setting* disable = find_setting("disable");
  for (const ConfFile::Entry& entry : file.entries(file.own_section())) {
    Settings settings;
    if (find_setting(entry.name) == disable) disable->parse(entry.value, settings);
    if (!settings.disabled.has(FamilyId::mlkem)) continue;
    throw Error(format("%s has '%s = %s', and --post-quantum needs mlkem; take it off that line",
                       file.path().c_str(), entry.name.c_str(), entry.value.c_str()));
  }
}

// That command binds servers alone, and a list for both roles would loosen them or narrow clients.
void refuse_single_server_group(const ConfFile& file,
                                const std::optional<ConfFile::Entry>& list_in_force) {
  std::optional<ConfFile::Entry> single;
  for (const ConfFile::Entry& entry : file.entries(tls_section(file))) {
    if (list_in_force && entry.name == list_in_force->name) single.reset();
    if (lower_case(without_prefix(entry.name)) == "ecdhparameters" &&
        !lower_case(entry.value).ends_with("automatic")) {
      single = entry;
    }
  }
  if (!single) return;
  throw Error(format("%s holds servers to one group with '%s = %s'; use a Groups line instead",
                     file.path().c_str(), single->name.c_str(), single->value.c_str()));
}

std::vector<GroupTuple> default_list(const OfferedGroups& offered) {
  if (has_group_tuples()) return parse_group_list("DEFAULT");
  std::vector<GroupTuple> tuples = parse_group_list(kOldDefaultList);
  std::erase_if(tuples[0], [&](const ListedGroup& group) { return !offered.find(group.name); });
  return tuples;
}

// A list that marks no key share sends one for its first group. That share must outlast our own
// mark, or each server without the hybrid would cost a client one more round trip.
void mark_implied_key_share(std::vector<GroupTuple>& tuples, const OfferedGroups& offered) {
  ListedGroup* first = nullptr;
  for (GroupTuple& tuple : tuples) {
    for (ListedGroup& group : tuple) {
      if (group.is_named("DEFAULT")) return;
      if (group.has_mark('-') || !offered.find(group.name)) continue;
      if (group.has_mark('*')) return;
      if (!first) first = &group;
    }
  }
  if (first) first->marks += '*';
}

void limit_key_shares(std::vector<GroupTuple>& tuples) {
  int shares = 0;
  for (GroupTuple& tuple : tuples) {
    for (ListedGroup& group : tuple) {
      if (group.has_mark('*') && ++shares > kMostKeyShares) std::erase(group.marks, '*');
    }
  }
}

std::string with_hybrid_first(std::vector<GroupTuple> tuples, const OfferedGroups& offered) {
  if (has_group_tuples()) mark_implied_key_share(tuples, offered);
  for (GroupTuple& tuple : tuples) {
    std::erase_if(tuple, [](const ListedGroup& group) { return group.is_named(kHybrid); });
  }
  if (has_group_tuples()) {
    // In a tuple of its own, a server asks for it even if the client has sent another share.
    tuples.insert(tuples.begin(), GroupTuple{{"?*", kHybrid}});
    limit_key_shares(tuples);
  } else {
    tuples[0].insert(tuples[0].begin(), {has_optional_groups() ? "?" : "", kHybrid});
  }
  return group_list_text(tuples);
}

}  // namespace

Strings post_quantum_lines(const ConfFile& file, bool replaces_earlier) {
  refuse_disabled_family(file);
  if (const std::optional<std::string> error = file.load()) {
    throw Error("OpenSSL rejects " + file.path() + " with limbslice added: " + *error);
  }
  const OfferedGroups offered(file.library());
  if (!offered.find(kHybrid)) {
    throw Error(format("neither OpenSSL nor the module offers %s under %s; see `limbslice check`",
                       kHybrid, file.path().c_str()));
  }
  // The file may include the earlier output, whose line holds an old copy of the list.
  std::vector<ConfFile::Entry> lines = group_lines(file);
  std::erase_if(lines, [&](const ConfFile::Entry& entry) {
    return replaces_earlier && entry.name == kPostQuantumLine;
  });
  const std::optional<ConfFile::Entry> line = line_in_force(lines, offered);
  refuse_single_server_group(file, line);
  const std::string list =
      with_hybrid_first(line ? parse_group_list(line->value) : default_list(offered), offered);

  Additions additions;
  const std::string module = link_module(file, "ssl_conf", "ssl", additions);
  const std::string section =
      additions.link(module, "system_default", tls_section(file), fresh_section(file, "tls"));
  additions.set(section, kPostQuantumLine, list);
  return additions.lines();
}

}  // namespace limbslice::tool
