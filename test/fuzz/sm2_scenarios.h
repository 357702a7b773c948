// SM2's part in the key-import and parameter fuzzers.
#pragma once

#include "test/fuzz/differential.h"

namespace limbslice::test {

void import_sm2_key(Transcript& notes, const Library& library, FuzzedDataProvider& input);
void play_sm2_parameters(Transcript& notes, const Library& library, FuzzedDataProvider& input);

}  // namespace limbslice::test
