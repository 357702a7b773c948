// Reads back what `limbslice config` has written, in any version, and what a user has added to it.
#pragma once

#include "tool/config/output.h"

namespace limbslice::tool {

bool is_earlier_output(const std::string& path);

// The plan that writes the file again, but for its module. It keeps the base unless given another.
OutputPlan plan_of(const ConfFile& earlier, const std::optional<ConfFile>& new_base);

}  // namespace limbslice::tool
