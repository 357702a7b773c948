// Explains why a program under `limbslice run` had nothing accelerated.
#pragma once

#include "tool/config/conf_file.h"

namespace limbslice::tool {

// `files` are those that the program had to read: the configuration and the module.
std::string why_never_loaded(const Strings& command_line, const Strings& files);
std::string why_never_asked(const ConfFile& base);

}  // namespace limbslice::tool
