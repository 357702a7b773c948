#include "provider/kdf/algorithms.h"

namespace limbslice {
namespace {

constexpr const Algorithm* kAlgorithms[] = {&kTls13Kdf, &kTls12Prf};

}  // namespace

extern constinit const Family kKdfFamily = {FamilyId::kdf, always_offered, kAlgorithms};

}  // namespace limbslice
