// What the SM2 tests and fuzzers need beyond any curve's keys.
#pragma once

#include "test/provider/ec/ec_support.h"

namespace limbslice::test {

// r - x([s + (r + s) d]G) mod n, for which (r, s) passes the verification equation of the key d.
Bytes sm2_digest_that_verifies(const Bytes& d, const Bytes& r, const Bytes& s);

}  // namespace limbslice::test
