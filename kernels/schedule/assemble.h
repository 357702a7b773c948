// Orders traces, gives them their registers, and writes them as functions in AT&T syntax.
#pragma once

#include <string>

#include "kernels/schedule/trace.h"

namespace limbslice::schedule {

// It takes a pointer to each argument. One that it writes must not overlap another.
struct Routine {
  std::string name;  // its symbol, after "limbslice_"
  std::vector<std::string> arguments;
  std::string formula;  // the name of the function that was traced
  Trace trace;
};

// The text of a .S file.
std::string assemble(const std::vector<Routine>& routines);

}  // namespace limbslice::schedule
