#include "test/bench/cpu.h"

#include <algorithm>
#include <cstdint>

#include "tool/support/timer.h"

namespace limbslice::bench {
namespace {

constexpr int kPerPass = 1200;
constexpr int kPasses = 300;

template <class Pass>
double instructions_per_microsecond(Pass pass) {
  const double start = thread_microseconds();
  for (int i = 0; i < kPasses; i++) pass();
  return kPasses * kPerPass / (thread_microseconds() - start);
}

// The best of many short trials, since another guest may share the core.
template <class Pass>
double issue_rate(Pass pass) {
  double instructions = 0, cycles = 0;
  for (int trial = 0; trial < 1000; trial++) {
    instructions = std::max(instructions, instructions_per_microsecond(pass));
    cycles = std::max(cycles, cycles_per_microsecond());
  }
  return instructions / cycles;
}

}  // namespace

// Out of line, since fields.cc is built for AVX2 and must share no inline function with the rest.
double thread_microseconds() { return tool::thread_microseconds(); }

double cycles_per_microsecond() {
  uint64_t sum = 1;
  // Some cores fold the addition of a constant away, so add a register.
  return instructions_per_microsecond([&] {
    asm volatile(".rept 1200; add %0, %0; .endr" : "+r"(sum));
  });
}

// Twelve destinations hide the latency. Zeroed inputs cannot be subnormal, and so slow.
#define VECTOR_PASS(instruction)                                                                   \
  [] {                                                                                             \
    asm volatile(                                                                                  \
        ".irp r,0,1,2,3,4,5,6,7,8,9,10,11,12; vpxor %%xmm\\r, %%xmm\\r, %%xmm\\r; .endr;"          \
        ".rept 100; .irp r,0,1,2,3,4,5,6,7,8,9,10,11;" instruction "; .endr; .endr; vzeroupper" :: \
            : "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9",      \
              "xmm10", "xmm11", "xmm12");                                                          \
  }

std::vector<IssueRate> multiplier_issue_rates() {
  std::vector<IssueRate> rates;
  if (__builtin_cpu_supports("bmi2")) {
    rates.push_back({"mul", issue_rate([] {
                       asm volatile(
                           ".rept 600; mulx %%rcx, %%r8, %%r9; mulx %%rcx, %%r10, %%r11; .endr" ::
                               : "r8", "r9", "r10", "r11");
                     })});
  }
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
    rates.push_back(
        {"vpmuludq-128", issue_rate(VECTOR_PASS("vpmuludq %%xmm12, %%xmm12, %%xmm\\r"))});
    rates.push_back(
        {"vpmuludq-256", issue_rate(VECTOR_PASS("vpmuludq %%ymm12, %%ymm12, %%ymm\\r"))});
    rates.push_back({"fma", issue_rate(VECTOR_PASS("vfmadd231pd %%ymm12, %%ymm12, %%ymm\\r"))});
  }
  return rates;
}

}  // namespace limbslice::bench
