// The series of calls for X25519 and Ed25519.
#pragma once

#include "test/support/cases.h"

namespace limbslice::test {

std::span<const Case> key_cases();
std::span<const Case> exchange_cases();
std::span<const Case> signature_cases();

}  // namespace limbslice::test
