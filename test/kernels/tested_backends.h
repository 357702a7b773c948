// The back ends that every kernel test covers, and a dispatcher that can use nothing else.
#pragma once

#include <vector>

#include "kernels/backend.h"

namespace limbslice::test {

extern const Backend kIfmaModelBackend;

inline std::vector<const Backend*> tested_backends() {
  std::vector<const Backend*> all(backends().begin(), backends().end());
  all.push_back(&kIfmaModelBackend);
  return all;
}

// A back end of one kernel, so that a test knows exactly which code ran.
class OnlyKernel {
 public:
  explicit OnlyKernel(const Kernel& kernel)
      : kernel_(kernel), backend_{"only", 0, {&kernel_, 1}}, dispatcher_(&backend_, list_) {}
  OnlyKernel(const OnlyKernel&) = delete;
  OnlyKernel& operator=(const OnlyKernel&) = delete;

  RunReport run(void* requests, size_t count, Scratch& scratch) {
    return dispatcher_.run(kernel_.operation, requests, count, scratch);
  }

 private:
  Kernel kernel_;
  Backend backend_;
  const Backend* list_[1] = {&backend_};
  Dispatcher dispatcher_;
};

}  // namespace limbslice::test
