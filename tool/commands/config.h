// Writes an openssl.cnf that adds the provider to an existing one.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/support/command.h"

namespace limbslice::tool {

inline constexpr Option kBaseOption = {
    "base", "FILE", "the configuration to keep (default: $OPENSSL_CONF, or the system's)"};

// --base, or else the file that OpenSSL reads in this environment.
ConfFile read_base(const Arguments& arguments);

struct Wishes {
  std::string module;
  std::optional<std::string> stats_file = {};
  bool is_post_quantum = false;
};

// A whole file, which includes `base`. It has been tried: the provider serves, and the base's
// policy stands. Throws, with the cause, if that cannot be had. An application section that cannot
// have it is left alone, with a line on standard error.
std::string tried_configuration(const ConfFile& base, const Wishes& wishes);

}  // namespace limbslice::tool
