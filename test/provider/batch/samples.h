// Requests for the batch API, with the answers that the default provider or BIGNUM gives.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "limbslice/batch.h"
#include "test/support/bytes.h"

namespace limbslice::test {

// A request as bytes, up to the end of its status, before and after the call.
struct Sample {
  Bytes before, after;
  Bytes secrets;
};

struct Samples {
  const char* operation;
  size_t request_size;
  std::function<size_t(void*, size_t)> call;
  std::vector<Sample> good = {}, bad = {};
};

// One for each function of the batch API.
const std::vector<Samples>& all_samples();

}  // namespace limbslice::test
