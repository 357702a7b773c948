// Files, and where this installation keeps its own.
#pragma once

#include <string>

#include "tool/support/command.h"

namespace limbslice::tool {

bool exists(const std::string& path);
bool is_regular_file(const std::string& path);
bool is_empty_file(const std::string& path);
// False unless both are regular files.
bool is_same_file(const std::string& a, const std::string& b);
// Keeps symbolic links, since a system may repoint them.
std::string absolute(const std::string& path);
std::string read_file(const std::string& path);
// In one step, so that no program reads a part. The file keeps its mode and owner, and a new one is
// readable by all.
void replace_file(const std::string& path, const std::string& text);

// The module beside this command in a build tree, or else where it was installed.
std::string own_module_path();

}  // namespace limbslice::tool
