// Explains why a configuration does not do what its author meant.
#pragma once

#include "tool/conf_file.h"
#include "tool/text.h"

namespace limbslice::tool {

struct Finding {
  const char* cause;  // a stable name, for scripts
  std::string message;
  Strings fix = {};  // lines for the end of the file
  bool is_warning = false;
};

// Loads the file's providers into file.library(), as a host would, and judges the outcome.
std::vector<Finding> load_and_diagnose(const ConfFile& file);

// Where OpenSSL looks for the module under this file.
std::string configured_module_path(const ConfFile& file);

}  // namespace limbslice::tool
