// Compares running times for a fixed secret and for random ones, with Welch's t-test, as dudect
// does (Reparaz, Balasch and Verbauwhede). See scripts/check-timing.
//
// kernel_timing SAMPLES [INSTRUCTION_SET | planted]
// RSA takes a tenth of the samples.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <random>
#include <string>

#include "test/kernels/samples.h"
#include "test/kernels/tested_kernels.h"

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
  std::mt19937_64 random(std::random_device{}());
  OnlyKernel runner(kernel);
  Requests requests = Requests::unanswered(kernel.operation, kernel.lanes);
  std::memcpy(requests.at(0), info_of(kernel.operation).known_answer(0),
              requests.size);  // unabridged
  std::vector<Sample> samples(count);
  for (Sample& sample : samples) {
    sample.fixed = random() % 2 == 0;
    const auto keep = static_cast<uint8_t>(static_cast<int>(sample.fixed) - 1);
    for (size_t lane = 0; lane < kernel.lanes; lane++) {
      const std::span<uint8_t> secrets = requests.secrets(lane);
      for (size_t i = 0; i < secrets.size(); i++) {
        secrets[i] = (random() & keep) | (i % 32 == 16 ? 1 : 0);  // fixed: one bit set
      }
    }
    const auto start = std::chrono::steady_clock::now();
    runner.run(requests.at(0), kernel.lanes);
    sample.nanoseconds = static_cast<double>((std::chrono::steady_clock::now() - start).count());
  }
  std::ranges::sort(samples, {}, &Sample::nanoseconds);
  double largest = 0;
  for (const size_t percent : {99, 90, 75, 50}) {
    largest = std::max(largest, welch_t(std::span(samples).first(count * percent / 100)));
  }
  return largest;
}

constexpr InstructionSet kPlanted = {"planted", 0};

const Kernel& real_kernel() { return **KernelsFor(kIdOf<X25519Keygen>).begin(); }

// A real kernel, and then a short loop that runs eight times for each set bit of the secret.
void leaky_run(std::span<void* const> requests, Scratch scratch) {
  static const Kernel real = real_kernel();
  real.run(requests, scratch);
  uint64_t words[4];
  std::memcpy(words, requests[0], sizeof words);
  for (int i = 0; i < 8 * 4; i++) {
    for (volatile uint64_t left = words[i % 4]; left != 0;) left = left & (left - 1);
  }
}

// Those of every instruction set that this CPU supports, if `name` is empty.
std::vector<Kernel> kernels_named(const std::string& name) {
  if (name == kPlanted.name) {
    Kernel leaky = real_kernel();
    leaky.instruction_set = &kPlanted;
    leaky.run = leaky_run;
    return {leaky};
  }
  std::vector<Kernel> found;
  for (const InstructionSet* set : kInstructionSets) {
    if (!is_supported(*set) || (!name.empty() && name != set->name)) continue;
    std::ranges::copy_if(kernels_of(*set), std::back_inserter(found), has_secrets);
  }
  // Its time depends on the matrix, which comes from the seed but is part of the public key.
  std::erase_if(found, [](const Kernel& k) { return k.operation == kIdOf<MlKem768Keygen>; });
  return found;
}

}  // namespace
}  // namespace limbslice::test

int main(int argc, char** argv) {
  using namespace limbslice::test;
  if (argc < 2) return 2;
  int status = 2;
  for (const limbslice::Kernel& kernel : kernels_named(argc > 2 ? argv[2] : "")) {
    const bool is_slow = limbslice::info_of(kernel.operation).is_slow();
    const double t = largest_t(kernel, std::stoul(argv[1]) / (is_slow ? 10 : 1));
    std::printf("%-32s |t| = %6.2f%s\n", describe(kernel).c_str(), t,
                t > kThreshold ? "  LEAKS" : "");
    status = t > kThreshold || status == 1 ? 1 : 0;
  }
  return status;
}
