#include "provider/kdf/algorithms.h"
#include "provider/module/families.h"

namespace limbslice {
namespace {

constexpr const Algorithm* kAlgorithms[] = {&kTls13Kdf, &kTls12Prf};

}  // namespace

constinit const Family kKdfFamily = {FamilyId::kdf, always_offered, kAlgorithms};

}  // namespace limbslice
