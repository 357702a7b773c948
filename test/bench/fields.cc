// The table of Faz-Hernandez and Lopez: three primes, in four words and in AVX2 lanes.
#include <algorithm>
#include <cstdio>

#include "kernels/curve25519/field/mulx.h"
#include "kernels/curve25519/field/radix29.h"
#include "kernels/p256/field/mulx.h"
#include "kernels/p256/scheduled.h"
#include "test/bench/cpu.h"
#include "test/bench/tables.h"
#include "test/kernels/field/curve1174.h"

namespace limbslice::bench {
namespace {

// Both kinds of field work on this many independent elements at a time.
constexpr int kElements = 8;

// The fewest cycles for one element, among short rounds.
template <Field F>
double cycles(double seconds, auto operation) {
  constexpr int kSteps = 1000;
  Element<F> values[kElements / F::Isa::kLanes];
  std::ranges::fill(values, carried(constant<F>({{1, 2, 3, 4}})));
  Element<F> other = values[0];
  double least = 1e9;
  double clock = 0;
  const double end = thread_microseconds() + 1e6 * seconds;
  do {
    const double start = thread_microseconds();
    for (int step = 0; step < kSteps; step++) {
      LIMBSLICE_UNROLL
      for (Element<F>& value : values) value.limbs = operation(value, other).limbs;
      __asm__ volatile("" : "+m"(values), "+m"(other));
    }
    least = std::min(least, thread_microseconds() - start);
    clock = std::max(clock, cycles_per_microsecond());
  } while (thread_microseconds() < end);
  return least * clock / (kSteps * kElements);
}

template <Field Scalar, Field Vector>
void print_row(const char* prime, double seconds) {
  const auto both = [seconds](auto operation) {
    std::printf(" %.1f | %.1f |", cycles<Scalar>(seconds, operation),
                cycles<Vector>(seconds, operation));
  };
  std::printf("| %s |", prime);
  both([](const auto& a, const auto& b) LIMBSLICE_ALWAYS { return a + b; });
  both([](const auto& a, const auto& b) LIMBSLICE_ALWAYS { return a * b; });
  both([](const auto& a, const auto&) LIMBSLICE_ALWAYS { return square(a); });
  std::puts("");
}

}  // namespace

void time_fields(double seconds) {
  std::puts(
      "| Cycles for one element | Add, scalar | AVX2 | Multiply, scalar | AVX2 | Square, scalar | "
      "AVX2 |\n"
      "|---|--:|--:|--:|--:|--:|--:|");
  print_row<P256Mulx, P256Avx2Scheduled>("P-256", seconds);
  print_row<P25519Mulx, P25519Radix29<Avx2>>("Curve25519", seconds);
  print_row<P1174Mulx, P1174Radix29<Avx2>>("Curve1174", seconds);
}

}  // namespace limbslice::bench
