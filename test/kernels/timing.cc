// Compares running times for a fixed secret and for random ones, with Welch's t-test, as dudect
// does (Reparaz, Balasch and Verbauwhede). See scripts/check-timing.
//
// kernel_timing SAMPLES [BACKEND | planted]
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>

#include "test/kernels/secrets.h"
#include "test/kernels/tested_backends.h"

namespace limbslice::test {
namespace {

// dudect calls anything above this a leak.
constexpr double kThreshold = 10;

struct Sample {
  double nanoseconds;
  bool fixed;
};

double welch_t(std::span<const Sample> samples) {
  double count[2] = {}, mean[2] = {}, squares[2] = {};
  for (const auto [time, kind] : samples) {
    const double step = time - mean[kind];
    mean[kind] += step / ++count[kind];
    squares[kind] += step * (time - mean[kind]);
  }
  if (count[0] < 2 || count[1] < 2) return INFINITY;  // the times alone tell the two apart
  const auto spread = [&](int kind) { return squares[kind] / (count[kind] - 1) / count[kind]; };
  return std::abs(mean[0] - mean[1]) / std::sqrt(spread(0) + spread(1));
}

// The slow tail is mostly noise, so the test is repeated with more and more of it cut off.
double largest_t(const Kernel& kernel, size_t count) {
  static Scratch scratch;
  std::mt19937_64 random(std::random_device{}());
  OnlyKernel runner(kernel);
  Requests requests = Requests::unanswered(kernel.operation, kernel.lanes);
  std::vector<Sample> samples(count);
  for (Sample& sample : samples) {
    sample.fixed = random() % 2 == 0;
    const auto keep = static_cast<uint8_t>(static_cast<int>(sample.fixed) - 1);
    for (size_t lane = 0; lane < kernel.lanes; lane++) {
      for (size_t i = 0; i < secret_size(kernel.operation); i++) {
        requests.at(lane)[i] = (random() & keep) | (i % 32 == 16 ? 1 : 0);  // fixed: one bit set
      }
    }
    const auto start = std::chrono::steady_clock::now();
    runner.run(requests.at(0), kernel.lanes, scratch);
    sample.nanoseconds = static_cast<double>((std::chrono::steady_clock::now() - start).count());
  }
  std::ranges::sort(samples, {}, &Sample::nanoseconds);
  double largest = 0;
  for (const size_t percent : {99, 90, 75, 50}) {
    largest = std::max(largest, welch_t(std::span(samples).first(count * percent / 100)));
  }
  return largest;
}

// A real kernel, and then a short loop that runs eight times for each set bit of the secret.
void leaky_run(void* requests, size_t count, Scratch& scratch) {
  backends()[0]->kernels[1].run(requests, count, scratch);
  uint64_t words[4];
  std::memcpy(words, requests, sizeof words);
  for (int i = 0; i < 8 * 4; i++) {
    for (volatile uint64_t left = words[i % 4]; left != 0;) left = left & (left - 1);
  }
}

}  // namespace
}  // namespace limbslice::test

int main(int argc, char** argv) {
  using namespace limbslice;
  using namespace limbslice::test;
  if (argc < 2) return 2;
  const std::string wanted = argc > 2 ? argv[2] : "";
  Kernel leaky = backends()[0]->kernels[1];
  leaky.run = leaky_run;
  const Backend planted = {"planted", 0, {&leaky, 1}};
  std::vector<const Backend*> chosen(backends().begin(), backends().end());
  if (wanted == planted.name) chosen = {&planted};
  int status = 2;
  for (const Backend* backend : chosen) {
    if (!is_supported(*backend) || (!wanted.empty() && wanted != backend->name)) continue;
    for (const Kernel& kernel : backend->kernels) {
      if (secret_size(kernel.operation) == 0) continue;
      const double t = largest_t(kernel, std::stoul(argv[1]));
      std::printf("%-12s %-15s x%d  |t| = %6.2f%s\n", backend->name,
                  kOperationNames[static_cast<size_t>(kernel.operation)], kernel.lanes, t,
                  t > kThreshold ? "  LEAKS" : "");
      status = t > kThreshold || status == 1 ? 1 : 0;
    }
  }
  return status;
}
