// Counters in Prometheus's text format.
#pragma once

#include "tool/stats/counts.h"

namespace limbslice::tool {

// From NAME=VALUE to NAME="VALUE". Throws a usage error for one that Prometheus would refuse.
Strings parse_labels(const Strings& assignments);

// Every sample gets the labels. With any, the version and the kernels are printed too.
void print_prometheus(const Counts& counts, const Strings& labels);

}  // namespace limbslice::tool
