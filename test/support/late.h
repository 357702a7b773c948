// A module built for 3.0 meets later functions of libcrypto too, so tests find those at run time.
#pragma once

#include <dlfcn.h>

namespace limbslice::test {

// Null if this libcrypto lacks it.
template <typename Function>
Function* late(const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_DEFAULT, name));
}

}  // namespace limbslice::test
