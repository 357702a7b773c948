// Finds a choice of the system's that limbslice would override: FIPS mode, or another provider.
// libcrypto makes some of these choices by itself, so only a trial can show them.
#pragma once

#include "tool/config/conf_file.h"
#include "tool/config/finding.h"

namespace limbslice::tool {

// Compares what programs get under the file with what they get once limbslice is taken out of it.
// The trials run in child processes.
std::optional<Finding> find_override(const ConfFile& file);

}  // namespace limbslice::tool
