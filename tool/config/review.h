// Finds the lines of a configuration that do not do what their author meant.
#pragma once

#include "tool/config/finding.h"
#include "tool/config/trial.h"

namespace limbslice::tool {

// `file` is the one that `trial` tried.
std::vector<Finding> review(const ConfFile& file, const Trial& trial);

// Settings in a letter case that the provider does not read. A review has these too.
std::vector<Finding> find_unread_spellings(const ConfFile& file);

}  // namespace limbslice::tool
