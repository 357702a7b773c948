// Something that is wrong with a configuration.
#pragma once

#include "tool/support/text.h"

namespace limbslice::tool {

struct Finding {
  std::string cause;  // a stable name, for scripts
  std::string message;
  Strings fix = {};  // lines for the end of the file
  bool is_warning = false;
};

}  // namespace limbslice::tool
