#include "tool/config/group_list.h"

#include <openssl/core_names.h>
#include <openssl/crypto.h>
#include <openssl/params.h>
#include <openssl/provider.h>

#include <algorithm>
#include <set>

#include "tool/support/text.h"

namespace limbslice::tool {
namespace {

bool is_at_least_3(unsigned minor) {
  return OPENSSL_version_major() > 3 || OPENSSL_version_minor() >= minor;
}

std::string as_compared(const std::string& name) {
  return has_group_tuples() ? lower_case(name) : name;
}

ListedGroup parse_group(const std::string& text) {
  std::string item = trimmed(text);
  size_t start = std::min(item.find_first_not_of("?*-"), item.size());
  return {item.substr(0, start), item.substr(start)};
}

int add_names(const OSSL_PARAM* group, void* argument) {
  auto& numbers = *static_cast<std::map<std::string, unsigned>*>(argument);
  unsigned number = 0;
  OSSL_PARAM_get_uint(OSSL_PARAM_locate_const(group, OSSL_CAPABILITY_TLS_GROUP_ID), &number);
  for (const char* key :
       {OSSL_CAPABILITY_TLS_GROUP_NAME, OSSL_CAPABILITY_TLS_GROUP_NAME_INTERNAL}) {
    const char* name = nullptr;
    if (OSSL_PARAM_get_utf8_string_ptr(OSSL_PARAM_locate_const(group, key), &name) && *name) {
      numbers[as_compared(name)] = number;
    }
  }
  return 1;
}

}  // namespace

bool has_optional_groups() { return is_at_least_3(3); }
bool has_group_tuples() { return is_at_least_3(5); }

bool is_understood(const std::string& list) {
  if (has_group_tuples()) return true;
  const std::vector<GroupTuple> tuples = parse_group_list(list);
  return tuples.size() == 1 && std::ranges::all_of(tuples[0], [](const ListedGroup& group) {
           return group.marks.empty() || (group.marks == "?" && has_optional_groups());
         });
}

bool ListedGroup::is_named(const std::string& other) const {
  return lower_case(name) == lower_case(other);
}

std::vector<GroupTuple> parse_group_list(const std::string& list) {
  std::vector<GroupTuple> tuples(1);
  for (size_t start = 0; start <= list.size();) {
    size_t end = std::min(list.find_first_of(":/", start), list.size());
    tuples.back().push_back(parse_group(list.substr(start, end - start)));
    if (list[end] == '/') tuples.emplace_back();
    start = end + 1;
  }
  return tuples;
}

std::string group_list_text(const std::vector<GroupTuple>& tuples) {
  Strings texts;
  for (const GroupTuple& tuple : tuples) {
    Strings items;
    for (const ListedGroup& group : tuple) items.push_back(group.marks + group.name);
    if (!items.empty()) texts.push_back(join(items, ":"));
  }
  return join(texts, "/");
}

OfferedGroups::OfferedGroups(OSSL_LIB_CTX* library) {
  auto ask = [](OSSL_PROVIDER* provider, void* numbers) {
    OSSL_PROVIDER_get_capabilities(provider, "TLS-GROUP", add_names, numbers);
    return 1;
  };
  OSSL_PROVIDER_do_all(library, ask, &numbers_);
}

std::optional<unsigned> OfferedGroups::find(const std::string& name) const {
  auto found = numbers_.find(as_compared(name));
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> OfferedGroups::objection_to(const std::string& list) const {
  if (!is_understood(list)) return "it is in the syntax of a later OpenSSL";
  std::set<unsigned> seen;
  for (const GroupTuple& tuple : parse_group_list(list)) {
    for (const ListedGroup& group : tuple) {
      if (group.name.empty()) return "a group's name is missing";
      if (group.has_mark('?') || (has_group_tuples() && group.is_named("DEFAULT"))) continue;
      std::optional<unsigned> number = find(group.name);
      if (!number) return "no active provider has a group '" + group.name + "'";
      // Repeats became harmless along with "?".
      if (!seen.insert(*number).second && !has_optional_groups()) {
        return "it names " + group.name + " twice";
      }
    }
  }
  return {};
}

}  // namespace limbslice::tool
