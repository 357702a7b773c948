// The body of a family's schedule.cc, which the build runs to write that family's assembly.
#pragma once

#include <vector>

#include "kernels/schedule/trace.h"

namespace limbslice::schedule {

struct Routine {
  const char* symbol;
  Trace trace;
};

// Writes to the file that the one argument names, and returns the exit status.
int write_assembly(int argc, char** argv, const std::vector<Routine>& routines);

}  // namespace limbslice::schedule
