#include <algorithm>
#include <cstdio>
#include <map>
#include <stdexcept>
#include <vector>

#include "kernels/runtime/instruction_sets.h"
#include "test/bench/cpu.h"
#include "test/bench/tables.h"

namespace limbslice::bench {
namespace {

constexpr char kUsage[] =
    "usage: limbslice-bench cpu\n"
    "       limbslice-bench fields     SECONDS\n"
    "       limbslice-bench direct|evp OPERATION|all SECONDS [PEER_MODULE...]\n"
    "       limbslice-bench kernels    OPERATION|all SECONDS\n"
    "       limbslice-bench sweep      OPERATION|all SECONDS JOBS...\n"
    "       limbslice-bench once       OPERATION|all 0       KERNEL...";

void describe_cpu() {
  std::printf("{");
  for (const IssueRate& rate : multiplier_issue_rates()) {
    std::printf("\"%s\": %.3f, ", rate.instruction.c_str(), rate.per_cycle);
  }
  double megahertz = 0;
  for (int i = 0; i < 200; i++) megahertz = std::max(megahertz, cycles_per_microsecond());
  std::printf("\"megahertz\": %.0f}\n", megahertz);
}

void run(const std::vector<std::string>& words) {
  if (words.size() == 1 && words[0] == "cpu") return describe_cpu();
  if (words.size() == 2 && words[0] == "fields") {
    if (!is_supported(kAvx2) || !is_supported(kMulx)) {
      throw std::runtime_error("the table of fields needs AVX2, BMI2 and ADX");
    }
    return time_fields(std::stod(words[1]));
  }
  const std::map<std::string, void (*)(const Options&)> tables = {{"direct", compare_direct_calls},
                                                                  {"evp", compare_evp_calls},
                                                                  {"kernels", time_kernels},
                                                                  {"sweep", sweep_concurrency},
                                                                  {"once", run_kernels_once}};
  if (words.size() < 3 || !tables.contains(words[0])) throw std::runtime_error(kUsage);
  if (words[1] != "all" && !std::ranges::count(kOperationNames, words[1])) {
    throw std::runtime_error("no such operation: " + words[1]);
  }
  for (size_t i = 0; i < kOperationCount; i++) {
    if (words[1] != "all" && words[1] != kOperationNames[i]) continue;
    tables.at(words[0])(
        {static_cast<OperationId>(i), std::stod(words[2]), std::span(words).subspan(3)});
  }
}

}  // namespace
}  // namespace limbslice::bench

int main(int argc, char** argv) try {
  limbslice::bench::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
