// Gives an ordered trace its registers, and writes it as a function in AT&T syntax.
#pragma once

#include <string>

#include "kernels/schedule/trace.h"

namespace limbslice::schedule {

// The function takes a pointer to each argument. One that it writes must not overlap another.
std::string assemble(const std::string& name, const Trace& trace, const std::vector<Id>& order);

}  // namespace limbslice::schedule
