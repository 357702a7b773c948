// Chooses the order of a trace's instructions.
#pragma once

#include "kernels/schedule/trace.h"

namespace limbslice::schedule {

// The instructions that the outputs need, each after its inputs.
std::vector<Id> order(const Trace& trace);

}  // namespace limbslice::schedule
