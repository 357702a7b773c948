// Finished requests whose answers come from stock OpenSSL.
#pragma once

#include <vector>

#include "kernels/operations.h"
#include "test/support/bytes.h"

namespace limbslice::test {

struct Cases {
  std::vector<Bytes> good, bad;

  // A request is its fields in order, then its status.
  void add(std::initializer_list<Bytes> fields, limbslice_status status = LIMBSLICE_OK) {
    Bytes request;
    for (const Bytes& field : fields) request.insert(request.end(), field.begin(), field.end());
    const auto* bytes = reinterpret_cast<const uint8_t*>(&status);
    request.insert(request.end(), bytes, bytes + sizeof status);
    (status == LIMBSLICE_OK ? good : bad).push_back(request);
  }
};

// A *_cases.cc file in the family's folder defines each. An operation without its cases does not
// link.
template <Operation Op>
Cases cases_of(Op tag);

}  // namespace limbslice::test
