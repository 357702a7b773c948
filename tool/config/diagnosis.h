// Explains why a trial did not end with limbslice serving.
#pragma once

#include "tool/config/trial.h"

namespace limbslice::tool {

struct Finding {
  const char* cause;  // a stable name, for scripts
  std::string message;
  Strings fix = {};  // lines for the end of the file
  bool is_warning = false;
};

// The first thing to mend, or a warning, or nothing if all went well.
std::optional<Finding> diagnose(const Trial& trial);

// Where OpenSSL looks for the module under this file.
std::string configured_module_path(const ConfFile& file);

}  // namespace limbslice::tool
