// The part of SM2 and P-256 in the key-import and parameter fuzzers.
#pragma once

#include "test/fuzz/differential.h"

namespace limbslice::test {

void import_ec_key(Transcript& notes, const Library& library, FuzzedDataProvider& input);
void play_ec_parameters(Transcript& notes, const Library& library, FuzzedDataProvider& input);

}  // namespace limbslice::test
