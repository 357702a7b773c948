// Writes an openssl.cnf that adds the provider to an existing one.
#pragma once

#include "tool/command.h"
#include "tool/conf_file.h"
#include "tool/text.h"

namespace limbslice::tool {

inline constexpr Option kBaseOption = {
    "base", "FILE", "the configuration to keep (default: $OPENSSL_CONF, or the system's)"};

// --base, or else the file that OpenSSL reads in this environment.
ConfFile read_base(const Arguments& arguments);

// What to put at the end of `file` to load and prefer the module. These lines reopen the file's own
// sections, so all of its policy stays in force, and end in the provider's.
Strings provider_lines(const ConfFile& file, const std::string& module);

enum class GroupChoice { as_in_base, post_quantum_first };

// A whole file, which includes `base`.
// Throws if that policy leaves no room for the provider.
std::string configuration_text(const ConfFile& base, const std::string& module,
                               const std::optional<std::string>& stats_file,
                               GroupChoice groups = GroupChoice::as_in_base);

}  // namespace limbslice::tool
