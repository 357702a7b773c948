// Series of calls on the keys of any curve, which must come out the same with the provider as
// without it.
#pragma once

#include "test/provider/ec/ec_support.h"
#include "test/support/cases.h"

namespace limbslice::test {

inline const Bytes kScalar = fixed_bytes(1), kOtherScalar = fixed_bytes(2),
                   kMessage = fixed_bytes(3, 70);

using CurveCalls = void(Transcript& notes, const Library& library, const Curve& curve);

struct CurveCase {
  const char* name;
  const Curve& curve;
  CurveCalls* run;
  // The operation whose counter must rise; null if the case only handles keys.
  const char* operation = nullptr;
  // The OpenSSL version that the case needs, as major * 100 + minor.
  unsigned since = 300;
};

void expect_same_as_stock(const CurveCase& row);

// Keys of each kind that the default provider accepts or refuses.
std::vector<std::pair<std::string, Params>> key_shapes(const Curve& curve);

CurveCalls lists, import_keys, copy_and_compare, change_keys, generate_keys, save_keys, agree;

}  // namespace limbslice::test
