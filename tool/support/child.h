// Work that must leave this process as it was, such as loading a configuration.
#pragma once

#include <functional>

#include "tool/support/text.h"

namespace limbslice::tool {

// Runs `work` in a child process, and returns its result or throws its error. It also throws if the
// child crashes or hangs, as another provider's module may make it do.
Strings in_child(const std::function<Strings()>& work);

}  // namespace limbslice::tool
