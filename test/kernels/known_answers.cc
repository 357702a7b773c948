// Runs every operation as a process would, on whatever CPU this is, and names the kernels that
// took part. It needs no OpenSSL, so it also runs cross-compiled under an emulator.
#include <cstdio>

#include "test/kernels/secrets.h"

int main() {
  using namespace limbslice;
  static Scratch scratch;
  Dispatcher dispatcher;
  bool passed = true;
  const auto run = [&](Operation operation, size_t count) {
    auto requests = test::Requests::unanswered(operation, count);
    passed &= dispatcher.run(operation, requests.at(0), count, scratch).self_test_failures == 0;
    passed &= requests.bytes == test::Requests::answered(operation, count).bytes;
  };
  for (size_t i = 0; i < kOperationCount; i++) run(static_cast<Operation>(i), 9);
  run(Operation::x25519_keygen, 300);  // enough to have the kernels timed
  for (const Backend* backend : backends()) {
    if (!is_supported(*backend)) continue;
    passed &= passes_self_test(*backend, scratch);
    std::printf("%s ", backend->name);
  }
  std::puts(passed ? "passed" : "FAILED");
  return passed ? 0 : 1;
}
