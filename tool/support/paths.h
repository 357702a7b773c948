// Files, and where this installation keeps its own.
#pragma once

#include <string>

#include "tool/support/command.h"

namespace limbslice::tool {

inline constexpr Option kModuleOption = {"module", "FILE", "use this limbslice.so"};

bool exists(const std::string& path);
std::string folder_of(const std::string& path);
// Keeps symbolic links, since a system may repoint them.
std::string absolute(const std::string& path);
std::string read_file(const std::string& path);

// The module beside this command in a build tree, or else where it was installed.
std::string own_module_path();
// --module, or else own_module_path(). Throws if there is no such file.
std::string existing_module_path(const Arguments& arguments);

}  // namespace limbslice::tool
