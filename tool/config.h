// Writes an openssl.cnf that adds the provider to an existing one.
#pragma once

#include "tool/command.h"
#include "tool/conf_file.h"

namespace limbslice::tool {

inline constexpr Option kBaseOption = {
    "base", "FILE", "the configuration to keep (default: $OPENSSL_CONF, or the system's)"};

// --base, or else the file that OpenSSL reads in this environment.
ConfFile read_base(const Arguments& arguments);

// Includes `base` and reopens its own sections, so that all of its policy stays in force.
// Throws if that policy leaves no room for the provider.
std::string configuration_text(const ConfFile& base, const std::string& module,
                               const std::optional<std::string>& stats_file);

}  // namespace limbslice::tool
