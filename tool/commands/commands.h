// The subcommands, and the options that several of them take.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/support/command.h"
#include "tool/support/paths.h"

namespace limbslice::tool {

// Each is defined in the file of its name.
extern const Command kCheck, kConfig, kRun, kHandshake, kBench, kKernels, kStats;

inline constexpr Option kModuleOption = {"module", "FILE", "use this limbslice.so"};
inline constexpr Option kBaseOption = {
    "base", "FILE", "the configuration to keep (default: $OPENSSL_CONF, or the system's)"};

// --module, or else own_module_path(). Throws if there is no such file.
inline std::string existing_module_path(const Arguments& arguments) {
  std::string path = absolute(arguments.value("module").value_or(own_module_path()));
  if (!exists(path)) throw Error("the module " + path + " is missing; name one with --module");
  return path;
}

// --base, or else the file that OpenSSL reads in this environment.
inline ConfFile read_base(const Arguments& arguments) {
  if (const auto base = arguments.value("base")) return ConfFile(absolute(*base));
  // Like OpenSSL, take a missing file for an empty one.
  const std::string path = effective_conf_path();
  return ConfFile(exists(path) ? absolute(path) : "/dev/null");
}

}  // namespace limbslice::tool
