// Writes an openssl.cnf that adds the provider to an existing one, called the base.
#pragma once

#include "tool/config/conf_file.h"

namespace limbslice::tool {

// The comments of an output. Running the command again tells them from a user's by these starts.
inline constexpr char kHeaderComment[] = "# Written by `limbslice config`.";
inline constexpr char kIncludeComment[] = "# Includes this file, and only once";
inline constexpr char kKeptComment[] = "# Kept from the file that this one replaces.";
inline constexpr char kSettingsComment[] = "# Settings of limbslice go in ";
inline constexpr char kLastComment[] = "# includes this one goes on in the section";
// Two more lines of comment follow this end of one.
inline constexpr char kAdviceEnd[] = " before X25519 in TLS. To change that, uncomment:";

inline constexpr char kBaseVariable[] = "limbslice_base";
inline constexpr char kIncludeLine[] = ".include ${limbslice_include}";

struct OutputPlan {
  ConfFile base;
  std::string module = {};
  std::optional<std::string> stats_file = {};
  bool is_post_quantum = false;
  bool replaces_earlier = false;
  // A user's own lines, to go before and after the line that includes the base.
  Strings lines_before = {}, lines_after = {};
};

// A whole file. It has been tried: the provider serves, and the base's policy stands. Throws, with
// the cause, if that cannot be had. An application section that cannot have it is left alone, with
// a line on standard error.
std::string tried_output(const OutputPlan& plan);

}  // namespace limbslice::tool
