// Runs every operation as a process would, on whatever CPU this is, and names the kernels that
// took part. It needs no OpenSSL, so it also runs cross-compiled under an emulator.
#include <cstdio>
#include <string>

#include "test/kernels/secrets.h"

int main() {
  using namespace limbslice;
  static Scratch scratch;
  Dispatcher dispatcher;
  bool passed = true;
  for (size_t i = 0; i < kOperationCount; i++) {
    const auto operation = static_cast<Operation>(i);
    const auto run = [&](size_t count) {
      auto requests = test::Requests::unanswered(operation, count);
      passed &= dispatcher.run(operation, requests.at(0), count, scratch).self_test_failures == 0;
      passed &= requests.bytes == test::Requests::answered(operation, count).bytes;
    };
    run(5);
    passed &= dispatcher.measure(operation, scratch).self_test_failures == 0;
    run(9);
  }
  for (const Backend* backend : backends()) {
    if (is_supported(*backend)) std::printf("%s ", backend->name);
  }
  std::puts(passed ? "passed" : "FAILED");
  return passed ? 0 : 1;
}
