// Run under Valgrind, which reports any branch or address that depends on an undefined byte.
// Secrets are marked undefined, and the library that ships does the work.
//
// kernel_taint INSTRUCTION_SET | scalar-functions | planted-branch | planted-address
// kernel_taint --list     prints the arguments that must pass
#include <valgrind/memcheck.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "kernels/runtime/cpu.h"
#include "kernels/runtime/declassify.h"
#include "test/kernels/samples.h"
#include "test/kernels/tested_kernels.h"

void limbslice::declassify(void* memory, size_t size) { VALGRIND_MAKE_MEM_DEFINED(memory, size); }

namespace limbslice::test {
namespace {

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

bool check(const Kernel& kernel) {
  if (!has_secrets(kernel)) return true;
  const Range outputs = info_of(kernel.operation).outputs;
  const size_t count = kernel.lanes + 1;  // a full vector, a partial one, and a shared inversion
  Requests requests = Requests::unanswered(kernel.operation, count);
  for (size_t i = 0; i < count; i++) {
    VALGRIND_MAKE_MEM_UNDEFINED(requests.secrets(i).data(), requests.secrets(i).size());
  }
  const RunReport ran = OnlyKernel(kernel).run(requests.at(0), count);
  const bool tainted = is_tainted(requests.at(0) + outputs.offset, outputs.size);
  VALGRIND_MAKE_MEM_DEFINED(requests.at(0), requests.bytes.size());
  return report(describe(kernel),
                tainted && ran.batches == (kernel.lanes > 1 ? 2 : 0) &&
                    requests.bytes == Requests::answered(kernel.operation, count).bytes);
}

int check(const InstructionSet& set) {
  // Valgrind runs ADX, but hides it from CPUID.
  const uint32_t features = cpu_features() | ((cpu_features() & kCpuAvx2) != 0 ? kCpuMulx : 0);
  if ((set.cpu_features & ~features) != 0) {
    std::printf("SKIPPED: Valgrind cannot run %s here\n", set.name);
    return 0;
  }
  const std::vector<Kernel> kernels = tested_kernels(set);
  bool passed = !kernels.empty();
  for (const Kernel& kernel : kernels) passed &= check(kernel);
  return passed ? 0 : 1;
}

int check(std::span<const ScalarFunction> functions) {
  bool passed = true;
  for (const ScalarFunction& function : functions) {
    uint8_t secret[64] = {1, 2, 3};
    uint8_t out[68] = {};
    VALGRIND_MAKE_MEM_UNDEFINED(secret, sizeof secret);
    function.run(out, secret);
    passed &= report(function.name, is_tainted(out, sizeof out));
  }
  return passed ? 0 : 1;
}

constexpr ScalarFunction kPlantedFaults[] = {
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
  if (name == "--list") {
    for (const auto* set : tested_instruction_sets()) std::puts(set->name);
    std::puts("scalar-functions");
    return 0;
  }
  if (name == "scalar-functions") return check(kScalarFunctions);
  for (const ScalarFunction& fault : kPlantedFaults) {
    if (name == fault.name) return check({&fault, 1});
  }
  for (const limbslice::InstructionSet* set : tested_instruction_sets()) {
    if (name == set->name) return check(*set);
  }
  return 2;
}
