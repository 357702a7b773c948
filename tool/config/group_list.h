// A list of TLS groups, as the libssl of this libcrypto's version reads it.
#pragma once

#include <openssl/types.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace limbslice::tool {

// From OpenSSL 3.3 on, "?" marks a group that may be unknown.
bool has_optional_groups();
// From 3.5 on, "/" separates tuples, "*" marks a group that gets a key share, "-" removes one
// listed earlier, DEFAULT stands for the built-in list, and names are read in any letter case.
bool has_group_tuples();
// False for a list in the syntax of a later version.
bool is_understood(const std::string& list);

struct ListedGroup {
  std::string marks, name;

  bool has_mark(char mark) const { return marks.find(mark) != std::string::npos; }
  bool is_named(const std::string& other) const;  // in any letter case
};
using GroupTuple = std::vector<ListedGroup>;

// Nothing between two separators gives a group without a name.
std::vector<GroupTuple> parse_group_list(const std::string& list);
// Leaves out empty tuples.
std::string group_list_text(const std::vector<GroupTuple>& tuples);

// The groups that a library's active providers give to libssl.
class OfferedGroups {
 public:
  explicit OfferedGroups(OSSL_LIB_CTX* library);

  // The group's number in TLS.
  std::optional<unsigned> find(const std::string& name) const;
  // Why libssl would refuse the whole list, if it would.
  std::optional<std::string> objection_to(const std::string& list) const;

 private:
  std::map<std::string, unsigned> numbers_;
};

}  // namespace limbslice::tool
