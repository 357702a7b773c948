// Run under Valgrind, which reports any branch or address that depends on an undefined byte.
// Secrets are marked undefined, and the library that ships does the work.
//
// kernel_taint BACKEND | scalar-steps | planted-branch | planted-address
#include <valgrind/memcheck.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "kernels/dispatch/cpu.h"
#include "test/kernels/secrets.h"
#include "test/kernels/tested_backends.h"

namespace limbslice::test {
namespace {

constexpr int kSkipped = 77;
Scratch scratch;

// A result that is not tainted would mean that Valgrind lost track, or is not running.
bool is_tainted(const uint8_t* bytes, size_t size) {
  std::vector<uint8_t> undefined(size);
  return VALGRIND_GET_VBITS(bytes, undefined.data(), size) == 1 &&
         std::ranges::any_of(undefined, [](uint8_t bits) { return bits != 0; });
}

bool report(const std::string& what, bool passed) {
  std::printf("%s: %s\n", what.c_str(), passed ? "ran on tainted secrets" : "FAILED");
  return passed;
}

bool check(const Backend& backend, const Kernel& kernel) {
  const size_t secret = secret_size(kernel.operation);
  if (secret == 0) return true;
  const size_t count = kernel.lanes + 1;  // a full vector, a partial one, and a shared inversion
  Requests requests = Requests::unanswered(kernel.operation, count);
  for (size_t i = 0; i < count; i++) VALGRIND_MAKE_MEM_UNDEFINED(requests.at(i), secret);
  const RunReport ran = OnlyKernel(kernel).run(requests.at(0), count, scratch);
  const bool tainted = is_tainted(requests.at(0) + secret, requests.size - secret);
  VALGRIND_MAKE_MEM_DEFINED(requests.at(0), requests.bytes.size());
  return report(std::string(backend.name) + " " +
                    kOperationNames[static_cast<size_t>(kernel.operation)] + " x" +
                    std::to_string(kernel.lanes),
                tainted && ran.batches == (kernel.lanes > 1 ? 2 : 0) &&
                    requests.bytes == Requests::answered(kernel.operation, count).bytes);
}

int check(const Backend& backend) {
  // Valgrind runs ADX, but hides it from CPUID.
  const uint32_t features = cpu_features() | ((cpu_features() & kCpuAvx2) != 0 ? kCpuMulx : 0);
  if ((backend.cpu_features & ~features) != 0) return kSkipped;
  bool passed = true;
  for (const Kernel& kernel : backend.kernels) passed &= check(backend, kernel);
  return passed ? 0 : 1;
}

int check(std::span<const ScalarStep> steps) {
  bool passed = true;
  for (const ScalarStep& step : steps) {
    uint8_t secret[64] = {1, 2, 3};
    uint8_t out[68] = {};
    VALGRIND_MAKE_MEM_UNDEFINED(secret, sizeof secret);
    step.run(out, secret);
    passed &= report(step.name, is_tainted(out, sizeof out));
  }
  return passed ? 0 : 1;
}

constexpr ScalarStep kPlantedFaults[] = {
    {"planted-branch",
     [](uint8_t* out, const uint8_t* secret) {
       if (secret[0] == 1) ed25519_reduce(out, secret);
     }},
    {"planted-address",
     [](uint8_t* out, const uint8_t* secret) { out[0] = secret[secret[0] & 7]; }},
};

}  // namespace
}  // namespace limbslice::test

int main(int argc, char** argv) {
  using namespace limbslice::test;
  const std::string name = argc == 2 ? argv[1] : "";
  if (name == "scalar-steps") return check(kScalarSteps);
  for (const ScalarStep& fault : kPlantedFaults) {
    if (name == fault.name) return check({&fault, 1});
  }
  for (const limbslice::Backend* backend : tested_backends()) {
    if (name == backend->name) return check(*backend);
  }
  return 2;
}
