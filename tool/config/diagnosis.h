// Judges a configuration by trying it, and explains why limbslice does not serve under it.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/config/finding.h"

namespace limbslice::tool {

// The first thing to mend, or a warning, or nothing if all goes well. Its fix overrides no choice
// of the system's. The trials run in child processes, and this throws if one crashes or hangs.
std::optional<Finding> judge(const ConfFile& file);

// Where OpenSSL looks for the module under this file.
std::string configured_module_path(const ConfFile& file);

}  // namespace limbslice::tool
